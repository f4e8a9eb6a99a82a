//===- LspProxy.h - Between clangd and the editor ---------------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_LSPPROXY_H
#define ASCC_LIB_EDITOR_LSPPROXY_H

namespace ascc::editor {

/// Turns this process's standard input and output into pipes, and starts the
/// threads that carry messages through them by way of a LspRewriter.
void startLspProxy();

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_LSPPROXY_H
