//===- Preparation.h - Changes to device code before CodeGen ----*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_PREPARATION_H
#define ASCC_LIB_LANGUAGE_PREPARATION_H

namespace clang {
class FunctionDecl;
} // namespace clang

namespace ascc {

/// Writes down in a device function what IR would otherwise not show:
///
///  - that the initialiser of an on-chip variable runs each time that it is
///    reached, although the variable is static to Clang;
///  - the value that an implicit conversion truncates on its way into a narrow
///    parameter or field of the API.
///
/// Doing it twice changes nothing.
void prepareForCodeGen(clang::FunctionDecl &F);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_PREPARATION_H
