//===- Environment.h - What the launcher tells the library ------*- C++ -*-===//

#ifndef ASCC_EDITOR_ENVIRONMENT_H
#define ASCC_EDITOR_ENVIRONMENT_H

namespace ascc::editor {

/// Set if clangd is going to talk to an editor.
inline constexpr const char *ServesVariable = "ASCC_CLANGD_SERVES";

} // namespace ascc::editor

#endif // ASCC_EDITOR_ENVIRONMENT_H
