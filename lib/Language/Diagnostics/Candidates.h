//===- Candidates.h - Notes about the API's overloads -----------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIAGNOSTICS_CANDIDATES_H
#define ASCC_LIB_LANGUAGE_DIAGNOSTICS_CANDIDATES_H

#include "DiagnosticRewrites.h"

namespace ascc {

/// If a note is about a declaration in the API's headers, whose text is mostly
/// macros, puts the signature into the note's words and takes its place away.
void spellOutCandidate(BufferedDiagnostic &Note,
                       const BufferedDiagnostic &Error,
                       clang::ASTContext &Context);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIAGNOSTICS_CANDIDATES_H
