//===- DiagnosticArguments.h - A diagnostic's raw slots ---------*- C++ -*-===//
//
// Clang tells a consumer what a diagnostic is about only through numbered slots
// of raw bits, whose meaning is in its format in Diagnostic*Kinds.td.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CLANGINTERNALS_DIAGNOSTICARGUMENTS_H
#define ASCC_CLANGINTERNALS_DIAGNOSTICARGUMENTS_H

#include "clang/AST/Type.h"
#include "clang/Basic/Diagnostic.h"

namespace ascc::internals {

/// A copy of the arguments of one of Clang's diagnostics.
class DiagnosticArguments {
public:
  DiagnosticArguments() = default;
  explicit DiagnosticArguments(const clang::Diagnostic &Info);

  /// The name that the diagnostic is about, without quotes; or empty.
  std::string subject() const;
  /// The arguments that are types, in order.
  llvm::SmallVector<clang::QualType, 2> types() const;
  /// The namespace or class in which a name was not found, if one is given.
  const clang::DeclContext *searchedScope() const;
  /// For a function that CUDA's rules keep from its user: whether it is a
  /// kernel.
  bool isAboutKernel() const;

  /// For a note on a candidate: the argument that does not fit, from 1; or 0.
  uint64_t failedArgument() const;
  struct Conversion {
    clang::LangAS From, To;
  };
  /// For note_ovl_candidate_bad_addrspace.
  Conversion addressSpaces() const;

  /// What a clang::Diagnostic is made from. It has no ranges or fix-its.
  clang::DiagnosticStorage storage(const void *Payload) const;

private:
  std::optional<uint64_t>
  slot(unsigned Index, clang::DiagnosticsEngine::ArgumentKind Kind) const;

  unsigned Id = 0;
  clang::DiagnosticStorage Slots;
};

/// Clang has no place for a plugin's own data in a diagnostic, so a pointer
/// travels as an argument that no format names. It is valid during the call.
void attachPayload(const clang::StreamingDiagnostic &Report,
                   const void *Payload);
/// Null if it has none.
const void *payloadOf(const clang::Diagnostic &Info);

} // namespace ascc::internals

#endif // ASCC_CLANGINTERNALS_DIAGNOSTICARGUMENTS_H
