//===- ReportFiles.h - The findings, for GitHub and GitLab ------*- C++ -*-===//

#ifndef ASCC_CHECK_REPORTFILES_H
#define ASCC_CHECK_REPORTFILES_H

#include "ascc/Check/Identity.h"
#include "ascc/Support/OutputFile.h"
#include <map>

namespace ascc::check {

class ReportFiles {
public:
  /// Ends the program if a file cannot be made. Command is "check" or "run".
  ReportFiles(const CheckOptions &Options, llvm::StringRef Command);

  /// Kernel stands in for a place that is unknown.
  void add(sarif::Result Finding, const std::string &Kernel);
  /// Returns false after a message.
  bool write() const;

private:
  std::string forGitHub() const;
  std::string forGitLab() const;

  const OutputFile SarifFile, CodeQualityFile;
  const Root Names;
  std::string Category;
  std::vector<sarif::Result> Results;
  std::map<Identity, int> Occurrences;
};

} // namespace ascc::check

#endif // ASCC_CHECK_REPORTFILES_H
