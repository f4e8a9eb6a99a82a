//===- LspRewriter.h - Which messages are changed, and how ------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_LSPREWRITER_H
#define ASCC_LIB_EDITOR_LSPREWRITER_H

#include "Diagnostics.h"
#include <mutex>

namespace ascc::editor {

/// Sees every message, and changes only those about Ascend C files.
class LspRewriter {
public:
  /// The messages to send instead of one, or nothing to send it as it came.
  using Replacement = std::optional<std::vector<llvm::json::Value>>;

  Replacement fromEditor(llvm::json::Object &Message);
  Replacement fromClangd(llvm::json::Object &Message);

private:
  struct Request {
    std::string Method, Path;
    /// For a hover, the line to add about the API under the cursor.
    std::string Products = {};
  };

  Replacement rewriteAnswer(llvm::json::Object &Message);

  std::mutex Lock;
  /// The requests that await an answer, by id.
  llvm::StringMap<Request> Requests;
  ShownDiagnostics Shown;
};

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_LSPREWRITER_H
