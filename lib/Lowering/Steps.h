//===- Steps.h - The steps of lowering --------------------------*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_STEPS_H
#define ASCC_LIB_LOWERING_STEPS_H

#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PassManager.h"

namespace ascc {

/// Emits the records and declares the functions of ABI/Launch.h.
class RuntimeInterface {
public:
  RuntimeInterface(llvm::Module &M, const Target &Machine);

  llvm::Constant *word(int64_t Value) const {
    return llvm::ConstantInt::getSigned(WordType, Value);
  }
  llvm::Constant *null() const {
    return llvm::ConstantPointerNull::get(PointerType);
  }
  llvm::Constant *text(llvm::StringRef Text);
  /// A private constant made of these words and pointers.
  llvm::GlobalVariable *record(llvm::ArrayRef<llvm::Constant *> Fields,
                               const llvm::Twine &Name);
  llvm::Constant *site(const SourcePlace &Place, llvm::StringRef Api = {});
  /// The abi::Variable of an on-chip variable.
  llvm::Constant *describe(llvm::GlobalVariable &Variable);

  llvm::CallInst *call(llvm::IRBuilderBase &B, llvm::StringRef Name,
                       llvm::Type *Result,
                       llvm::ArrayRef<llvm::Value *> Arguments);
  /// Calls a function whose result is fixed while a block runs.
  llvm::CallInst *ask(llvm::IRBuilderBase &B, llvm::StringRef Name,
                      llvm::Type *Result,
                      llvm::ArrayRef<llvm::Value *> Arguments);
  llvm::Value *query(llvm::IRBuilderBase &B, abi::Query What);

  llvm::Module &M;
  const Target &Machine;
  llvm::IntegerType *const WordType;
  llvm::PointerType *const PointerType;

private:
  llvm::StringMap<llvm::Constant *> Texts;
  llvm::DenseMap<llvm::GlobalVariable *, llvm::Constant *> Variables;
};

/// Replaces each use of a global in a function by what Make gives, which is
/// called once a function, at its start.
void replaceInFunctions(
    llvm::GlobalVariable &G,
    llvm::function_ref<llvm::Value *(llvm::IRBuilderBase &)> Make);

// Sites.cpp

/// Stores the caller's place before each call from the user's code to the API.
void stampSites(RuntimeInterface &Runtime);

// Sanitizer.cpp

/// Makes an integer division by zero a report.
void checkDivisions(RuntimeInterface &Runtime, llvm::Function &F);
/// Shows the runtime each load and store of the user's code.
void checkAccesses(RuntimeInterface &Runtime, llvm::Function &F);

// OnChip.cpp

/// Metadata for a cast to an integer that is to keep an on-chip pointer's tag.
inline constexpr llvm::StringRef KeepsTag = "ascc.keeps_tag";

/// The abi::Frame of these functions; null if it would be empty.
llvm::GlobalVariable *emitFrame(RuntimeInterface &Runtime, Reachability &Reach,
                                llvm::ArrayRef<llvm::Function *> Roots);
/// Gives a frame the name under which other files look for it.
void exportFrame(llvm::GlobalVariable &Frame, const llvm::Function &Of);
/// Turns on-chip variables into offsets, and accesses into host accesses.
void lowerOnChipMemory(RuntimeInterface &Runtime);

// Entries.cpp

/// An empty internal function that is compiled as another is.
llvm::Function &createLike(llvm::Function &Model, llvm::FunctionType *Type,
                           llvm::StringRef Name);
/// Starts the code of such a function, which is on no line of the source.
struct ArtificialBuilder : llvm::IRBuilder<> {
  explicit ArtificialBuilder(llvm::Function &F);
};

class ThreadLowering;
/// Moves a kernel's or vector function's body out of its symbol, which then
/// packs the arguments and hands them to the runtime.
void wrapEntry(RuntimeInterface &Runtime, ThreadLowering &Threads,
               const KernelInfo &Entry, llvm::Constant *Frame);
/// Makes an exported function continue in its twin when on a cube core.
void dispatchByCoreKind(RuntimeInterface &Runtime, llvm::Function &F);

// Poison.cpp

/// Marks the arithmetic of the user's own code, before any is inlined there.
void markArithmetic(llvm::Function &F);

// Guards.cpp

/// The attribute of an entry whose threads are iterations.
inline constexpr llvm::StringRef HasThreadLoops = "ascc.thread-loops";
/// Turns a guard such as 'if (i < n)' into a bound of the loop over the
/// threads, where it no longer keeps that from being vectorised.
struct FoldGuardsPass : llvm::PassInfoMixin<FoldGuardsPass> {
  static llvm::PreservedAnalyses run(llvm::Function &F,
                                     llvm::FunctionAnalysisManager &Analyses);
};

} // namespace ascc

#endif // ASCC_LIB_LOWERING_STEPS_H
