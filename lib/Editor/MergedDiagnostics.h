//===- MergedDiagnostics.h - One file's diagnostics -------------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_MERGEDDIAGNOSTICS_H
#define ASCC_LIB_EDITOR_MERGEDDIAGNOSTICS_H

#include "llvm/Support/JSON.h"
#include <set>

namespace ascc::editor {

/// Takes the AnalysisPlaceholder out of a publication. Returns false if it has
/// none, so that it is complete as it is.
bool takePlaceholder(llvm::json::Object &Publication);

/// What the two servers have found in a file, and what the editor shows of it.
/// A publication is the 'params' of a 'publishDiagnostics'. It replaces the one
/// before, so one without the analysis takes the analysis's findings off the
/// screen for a while, and there has to be a reason for that.
class MergedDiagnostics {
public:
  void setMain(llvm::json::Object Publication) {
    Main = std::move(Publication);
  }
  bool isOfVersion(const llvm::json::Value *Version) const;
  /// Returns whether they have changed.
  bool setFindings(llvm::json::Array Found);
  bool hasFinding(llvm::StringRef Message);

  /// Whether the main server has an error that an edit has brought in.
  bool hasNewError();
  /// Whether the editor shows diagnostics that are gone, lacks new ones, or
  /// shows no finding of the analysis, which the user may take for clean.
  bool mayMislead();
  void forgetWhatIsShown() { Shown.reset(); }

  /// Each makes a publication, and takes it that the editor now shows that.
  llvm::json::Object complete();
  llvm::json::Object whileAnalysing();
  llvm::json::Object afterFailure(llvm::StringRef Why);

private:
  enum class Severity : uint8_t { Error = 1, Warning, Information };

  std::set<std::string> mainMessages();
  llvm::json::Object withNotice(Severity Level, llvm::StringRef Text);
  llvm::json::Object with(const llvm::json::Array &Others);

  llvm::json::Object Main;
  llvm::json::Array Findings;
  /// The main server's messages on the screen; nothing before the first
  /// publication. Their places do not count, as the editor moves them along.
  std::optional<std::set<std::string>> Shown;
  bool ShowsFindings = false;
};

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_MERGEDDIAGNOSTICS_H
