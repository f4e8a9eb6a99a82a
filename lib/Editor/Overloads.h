//===- Overloads.h - Which overload a call in a template means --*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_OVERLOADS_H
#define ASCC_LIB_EDITOR_OVERLOADS_H

#include "ascc/Language/UserCode.h"

namespace ascc::editor {

/// A call in a template names all overloads, of which clangd describes any.
/// This leaves those that the open file's instances call, or else those that
/// take that many arguments. No template may be instantiated afterwards.
void pruneOverloads(const UserCode &Code, clang::ASTContext &Context);

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_OVERLOADS_H
