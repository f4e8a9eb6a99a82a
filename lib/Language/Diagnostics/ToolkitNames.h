//===- ToolkitNames.h - Names that may be the toolkit's ---------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIAGNOSTICS_TOOLKITNAMES_H
#define ASCC_LIB_LANGUAGE_DIAGNOSTICS_TOOLKITNAMES_H

#include "DiagnosticRewrites.h"

namespace ascc {

/// Whether the scope or a base of it has a name that differs by a letter or
/// two.
bool hasSimilarName(const clang::DeclContext &Scope, llvm::StringRef Name);

/// For an error about an unknown name or a call that fits no overload: the
/// report, if the name can only be one of the toolkit's outside the manual.
std::optional<Rewrite> findToolkitName(const BufferedDiagnostic &Error,
                                       const clang::FunctionDecl *Within);

/// What such an error is about if it may be the toolkit's as well as a mistake
/// of the user's; else nothing.
std::string guessToolkitName(const BufferedDiagnostic &Error,
                             llvm::ArrayRef<BufferedDiagnostic> Notes,
                             const clang::FunctionDecl *Within);

bool isAboutUnknownName(const BufferedDiagnostic &Error);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIAGNOSTICS_TOOLKITNAMES_H
