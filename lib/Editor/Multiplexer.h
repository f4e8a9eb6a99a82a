//===- Multiplexer.h - Two servers as one -----------------------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_MULTIPLEXER_H
#define ASCC_LIB_EDITOR_MULTIPLEXER_H

#include "MergedDiagnostics.h"
#include "Transport.h"
#include "llvm/ADT/StringMap.h"
#include <chrono>

namespace ascc::editor {

/// Tells both servers of every edit, leaves the editor's questions to the main
/// one, and merges their diagnostics. All calls come from one thread.
class Multiplexer {
public:
  /// The descriptors that each of the three reads from.
  struct Outputs {
    int Editor, Main, Analysis;
  };
  /// Has that thread run a task after a delay.
  using Timer =
      std::function<void(std::chrono::milliseconds, std::function<void()>)>;

  Multiplexer(Outputs To, Timer After) : To(To), After(std::move(After)) {}

  void fromEditor(LspMessage &Message);
  void fromMain(LspMessage &Message);
  void fromAnalysis(LspMessage &Message);
  void analysisHasEnded();

private:
  struct Wait {
    std::chrono::steady_clock::time_point Deadline;
    /// The request whose answer ends it.
    std::string Id = {};
  };
  struct Document {
    MergedDiagnostics Diagnostics;
    /// Whether the main server's last publication needs the analysis.
    bool IsAnalysed = false;
    std::optional<Wait> Waiting;
  };
  /// The answers so far to a request for fixes that both servers have got.
  struct Answers {
    std::optional<llvm::json::Object> OfMain, OfAnalysis;
  };

  bool asksForFixOfFinding(llvm::json::Object &Request);
  void answerIfComplete(llvm::StringRef Key);

  void awaitAnalysis(Document &File, const std::string &Uri);
  void publishIfOverdue(llvm::StringRef Uri);
  void endWait(Document &File, llvm::StringRef Failure);
  void publish(llvm::json::Object Publication) const;

  Outputs To;
  Timer After;
  /// By URI.
  llvm::StringMap<Document> Documents;
  /// By the request's id.
  llvm::StringMap<Answers> SharedRequests;
  uint64_t RequestsMade = 0;
  bool HasAnalysis = true;
};

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_MULTIPLEXER_H
