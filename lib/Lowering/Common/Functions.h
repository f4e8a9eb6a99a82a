//===- Functions.h - Finding, making and changing functions -----*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_COMMON_FUNCTIONS_H
#define ASCC_LIB_LOWERING_COMMON_FUNCTIONS_H

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"

namespace ascc {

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

/// Makes a function go on in another of the same type if a condition holds.
void continueIn(
    llvm::Function &Other, llvm::Function &F,
    llvm::function_ref<llvm::Value *(llvm::IRBuilderBase &)> Condition);

llvm::CallInst *asCallOf(llvm::StringRef Name, llvm::Value &V);
/// The calls of one function in another, in the order of the source.
llvm::SmallVector<llvm::CallInst *> callsOf(llvm::StringRef Name,
                                            llvm::Function &In);

/// The symbols of gridDim and its relatives, as abi::ThreadState orders them.
inline constexpr llvm::StringRef ThreadVariables[] = {
    "__ascc_gridDim", "__ascc_blockDim", "__ascc_blockIdx", "__ascc_threadIdx"};

/// The attribute of the copy of a function that a launch with checks runs.
inline constexpr llvm::StringRef IsChecked = "ascc.checked";
inline bool isChecked(const llvm::Function &F) {
  return F.hasFnAttribute(IsChecked);
}

} // namespace ascc

#endif // ASCC_LIB_LOWERING_COMMON_FUNCTIONS_H
