//===- RuntimeInterface.h - Records and calls for the runtime ---*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_COMMON_RUNTIMEINTERFACE_H
#define ASCC_LIB_LOWERING_COMMON_RUNTIMEINTERFACE_H

#include "Common/Functions.h"
#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/ADT/StringMap.h"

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

/// Metadata for a cast to an integer that is to keep an on-chip pointer's tag.
inline constexpr llvm::StringRef KeepsTag = "ascc.keeps_tag";

} // namespace ascc

#endif // ASCC_LIB_LOWERING_COMMON_RUNTIMEINTERFACE_H
