//===- PlainErrors.h - What Clang's other errors mean -----------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIAGNOSTICS_PLAINERRORS_H
#define ASCC_LIB_LANGUAGE_DIAGNOSTICS_PLAINERRORS_H

#include "ascc/Report/BufferedDiagnostic.h"

namespace ascc {

/// Fills in the classification of a diagnostic that Clang has made, and leaves
/// its message as it is. Scope is where Sema was, or null.
void classify(BufferedDiagnostic &D, const clang::DeclContext *Scope);

bool isFailedAssertion(const BufferedDiagnostic &D);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIAGNOSTICS_PLAINERRORS_H
