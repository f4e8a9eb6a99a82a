//===- Steps.h - The steps of lowering --------------------------*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_STEPS_H
#define ASCC_LIB_LOWERING_STEPS_H

#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PassManager.h"

namespace ascc {

/// Emits the records and declares the functions of ABI/Launch.h.
class RuntimeInterface {
public:
  RuntimeInterface(llvm::Module &M, const NpuTarget &Target);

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

  /// The address of __ascc_site.
  llvm::Value *currentSite(llvm::IRBuilderBase &B);

  llvm::Module &M;
  const NpuTarget &Target;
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

using FunctionSet = llvm::SetVector<llvm::Function *>;
/// Adds the functions that use V, or that use one of the set.
void addUsers(llvm::Value *V, FunctionSet &Set);
void addCallers(FunctionSet &Set);
/// Whether an instruction calls device code that is not in sight.
bool callsUnknown(const llvm::Instruction &I);

/// Starts a block that is rarely run, in front of an instruction.
llvm::Instruction *insertRareBlock(llvm::Value *Condition,
                                   llvm::Instruction &Before,
                                   bool Returns = true);

// Sites.cpp

/// The sites of a checked function, with the calls that lead there.
class CallChain {
public:
  CallChain(RuntimeInterface &Runtime, llvm::Function &F)
      : Runtime(Runtime), F(F) {}

  /// The site of the call that the function is running for.
  llvm::Value *caller();
  llvm::Value *site(llvm::IRBuilderBase &B, const llvm::Instruction &At,
                    llvm::StringRef Api = {});

private:
  RuntimeInterface &Runtime;
  llvm::Function &F;
};

/// Stores the caller's place before each call from the user's code to the API.
void stampSites(RuntimeInterface &Runtime);

// CheckedCode.cpp

/// Device code is compiled twice, and each launch runs one of the two.
class CheckedCode {
public:
  /// Makes the checked copies of these functions.
  CheckedCode(RuntimeInterface &Runtime, const FunctionSet &Device);

  llvm::Function *copyOf(llvm::Function *F) const { return Copies.lookup(F); }
  /// Has each function that other files or pointers can reach choose a copy.
  void dispatch();

private:
  RuntimeInterface &Runtime;
  llvm::MapVector<llvm::Function *, llvm::Function *> Copies;
};

inline constexpr llvm::StringRef IsChecked = "ascc.checked";
inline bool isChecked(const llvm::Function &F) {
  return F.hasFnAttribute(IsChecked);
}
/// Makes an integer division by zero a report.
void checkDivisions(RuntimeInterface &Runtime, llvm::Function &F);

// Accesses.cpp

class ValueFlow;
/// The functions of the API that just load or store for their caller, such as
/// the operators of bfloat16_t, become part of it.
void inlineAccessors(llvm::Function &F);
/// Shows the runtime each load and store that may not be to private memory.
void checkAccesses(RuntimeInterface &Runtime, llvm::Function &F,
                   const ValueFlow &SharedPointers);

// Polling.cpp

/// Tells the runtime where code may be waiting for another core. Returns the
/// functions that may read a flag, themselves or through their callees.
FunctionSet lowerPolling(RuntimeInterface &Runtime, const FunctionSet &Device);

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

/// Leaves a function empty, and returns an internal one with its code.
llvm::Function *moveBodyOut(llvm::Function &F);
llvm::CallInst *forward(llvm::IRBuilderBase &B, llvm::Function &Callee,
                        llvm::ArrayRef<llvm::Value *> Arguments);

/// What lowering knows of a kernel or vector function before it changes any.
struct EntryInfo : KernelInfo {
  llvm::Constant *Frame = nullptr;
  bool HasThreads = false, MayPoll = false;
};

class ThreadLowering;
/// Moves a kernel's or vector function's body out of its symbol, which then
/// packs the arguments and hands them to the runtime.
void wrapEntry(RuntimeInterface &Runtime, ThreadLowering &Threads,
               const EntryInfo &Entry, const CheckedCode &Checked);
/// Makes an exported function continue in its twin when on a cube core.
void dispatchByCoreKind(RuntimeInterface &Runtime, llvm::Function &F,
                        llvm::Function *Twin);

// Poison.cpp

/// Marks the arithmetic of the user's own code, before any is inlined there.
void markArithmetic(llvm::Function &F);
/// Makes marked arithmetic hand on never-written data.
void followPoison(RuntimeInterface &Runtime, llvm::Function &F,
                  const ValueFlow &Loaded);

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
