//===- Transport.h - LSP messages on a pipe ---------------------*- C++ -*-===//
//
// LLVM's own transport would parse and rewrite every message, and reads through
// a FILE, whose lock can keep the process from exiting. This one can pass on
// whatever it does not understand, byte for byte, for clangd to judge.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_EDITOR_TRANSPORT_H
#define ASCC_LIB_EDITOR_TRANSPORT_H

#include "llvm/Support/JSON.h"

namespace ascc::editor {

struct LspMessage {
  /// As it came, with its headers.
  std::string Bytes;
  /// Empty if the body is no JSON object.
  llvm::json::Object Fields;
};

/// Returns at the end of the input.
void readMessages(int From, llvm::function_ref<void(LspMessage)> Take);

/// These do nothing once the reader has gone.
void sendBytes(int To, llvm::StringRef Bytes);
void sendMessage(int To, const llvm::json::Value &Message);

llvm::json::Object notification(llvm::StringRef Method,
                                llvm::json::Object Params);

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_TRANSPORT_H
