//===- Walker.h - The rules that need only the AST --------------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_RULES_WALKER_H
#define ASCC_LANGUAGE_RULES_WALKER_H

#include "ascc/Report/Reporter.h"
#include "ascc/Target/Target.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/SetVector.h"

namespace clang {
class CUDAKernelCallExpr;
} // namespace clang

namespace ascc {

class KernelTemplates;

/// The user's own functions and variables, as the parser finishes them.
class UserCode {
public:
  /// Takes in a declaration and all that it holds. Device functions are
  /// prepared for CodeGen, so this has to see them first.
  void add(clang::Decl &D);

  llvm::SetVector<const clang::FunctionDecl *> Functions;
  std::vector<const clang::VarDecl *> Variables;
};

/// Walks each function once for every side that it runs on. Returns the
/// launches that it came across.
std::vector<const clang::CUDAKernelCallExpr *>
checkLanguageRules(const UserCode &Code, clang::ASTContext &Context,
                   const NpuTarget &Target, Reporter &Out);

/// The rules for which only code counts that a kernel or an exported function
/// may run. Only is the kind of core that this parse is for, if it matters.
void checkLiveCode(const UserCode &Code, const KernelTemplates &Templates,
                   clang::ASTContext &Context, const NpuTarget &Target,
                   std::optional<CoreKind> Only, Reporter &Out);

} // namespace ascc

#endif // ASCC_LANGUAGE_RULES_WALKER_H
