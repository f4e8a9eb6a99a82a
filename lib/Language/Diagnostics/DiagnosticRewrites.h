//===- DiagnosticRewrites.h - Which rule an error means ---------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIAGNOSTICS_DIAGNOSTICREWRITES_H
#define ASCC_LIB_LANGUAGE_DIAGNOSTICS_DIAGNOSTICREWRITES_H

#include "ascc/Findings/Finding.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Target/Target.h"
#include "clang/Basic/Diagnostic.h"

namespace ascc {

/// A diagnostic with its arguments, kept beyond the call that reported it.
struct BufferedDiagnostic {
  BufferedDiagnostic(clang::DiagnosticsEngine::Level Level,
                     const clang::Diagnostic &Info,
                     const clang::DeclContext *Context);

  std::optional<uint64_t>
  argument(unsigned Index, clang::DiagnosticsEngine::ArgumentKind Kind) const;
  /// The argument at Index if it is a name, without quotes.
  std::string name(unsigned Index) const;
  /// The arguments that are types, in order.
  llvm::SmallVector<clang::QualType, 2> types() const;

  clang::DiagnosticsEngine::Level Level;
  unsigned Id;
  clang::SourceLocation Where;
  std::string Message;
  clang::DiagnosticStorage Arguments;
  /// The function that Sema was in.
  const clang::FunctionDecl *Within;
};

struct Rewrite {
  Fault Found;
  /// The API or the header that is missing.
  std::string Api = {};
  /// A note to keep, with new words. Other notes about candidates are dropped.
  const BufferedDiagnostic *Declaration = nullptr;
};

/// Recognises a broken rule in an error and its notes.
std::optional<Rewrite> findRewrite(const BufferedDiagnostic &Error,
                                   llvm::ArrayRef<BufferedDiagnostic> Notes,
                                   const NpuTarget &Target,
                                   const clang::ASTContext &Context);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIAGNOSTICS_DIAGNOSTICREWRITES_H
