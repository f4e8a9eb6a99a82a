//===- Linking.h - Joining two parses of a file -----------------*- C++ -*-===//

#ifndef ASCC_LIB_DEVICEIR_LINKING_H
#define ASCC_LIB_DEVICEIR_LINKING_H

#include "ascc/DeviceIR/DeviceModule.h"

namespace ascc {

/// The module of another parse, normalised.
llvm::Expected<std::unique_ptr<llvm::Module>>
parseView(llvm::StringRef Bitcode, llvm::LLVMContext &Context);

/// Leaves only what the roots reach.
void keepOnly(llvm::Module &M, llvm::ArrayRef<llvm::Function *> Roots);

/// The linker resolves only external names, so some are that until it is done.
using Linkages =
    llvm::SmallVector<std::pair<std::string, llvm::GlobalValue::LinkageTypes>>;
void expose(llvm::GlobalValue &G, Linkages &Restore);

/// A constant may well differ between two views.
bool canShare(const llvm::GlobalVariable &Own,
              const llvm::GlobalVariable &Copy);
/// Makes the view's copy of a variable a declaration of the module's.
void share(llvm::GlobalVariable &Own, llvm::GlobalVariable &Copy,
           Linkages &Restore);

llvm::Error linkView(llvm::Module &M, std::unique_ptr<llvm::Module> View,
                     const Linkages &Restore, llvm::StringRef Side);

} // namespace ascc

#endif // ASCC_LIB_DEVICEIR_LINKING_H
