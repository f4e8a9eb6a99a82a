//===- Walker.h - The rules that need only the AST --------------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_RULES_WALKER_H
#define ASCC_LANGUAGE_RULES_WALKER_H

#include "ascc/Language/UserCode.h"
#include "ascc/Report/Reporter.h"
#include "ascc/Target/Target.h"

namespace clang {
class CUDAKernelCallExpr;
} // namespace clang

namespace ascc {

class KernelTemplates;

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
