//===- DiagnosticRewrites.h - Which rule an error means ---------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIAGNOSTICS_DIAGNOSTICREWRITES_H
#define ASCC_LIB_LANGUAGE_DIAGNOSTICS_DIAGNOSTICREWRITES_H

#include "ascc/Findings/Message.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Report/BufferedDiagnostic.h"
#include "ascc/Target/Target.h"

namespace ascc {

struct Rewrite {
  Fault Found;
  /// The API or the header that is missing.
  std::string Api = {};
  /// A note to keep, with new words. Other notes about candidates are dropped.
  const BufferedDiagnostic *Declaration = nullptr;
};

/// Recognises a broken rule in an error and its notes. Within is the function
/// that Sema was in.
std::optional<Rewrite> findRewrite(const BufferedDiagnostic &Error,
                                   llvm::ArrayRef<BufferedDiagnostic> Notes,
                                   const clang::FunctionDecl *Within,
                                   const NpuTarget &Target,
                                   const clang::ASTContext &Context);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIAGNOSTICS_DIAGNOSTICREWRITES_H
