//===- Parse.h - One run of the compiler ------------------------*- C++ -*-===//

#ifndef ASCC_CHECK_PARSE_H
#define ASCC_CHECK_PARSE_H

#include "ascc/Frontend/Summary.h"

namespace ascc::check {

struct Position {
  std::string File;
  int64_t Line = 0, Column = 0;
};

/// A result in SARIF.
struct Diagnostic {
  explicit Diagnostic(llvm::json::Object Result);

  /// The same for one finding in several variants.
  std::string identity() const;
  /// At the start of a file.
  void addNote(const std::string &File, const std::string &Text);

  /// Such as "ascc-bounds", or "clang" for plain C++.
  std::string RuleId;
  bool IsError, IsRemark;
  Position Where;
  std::string Message;
  std::vector<std::pair<Position, std::string>> Notes;
  llvm::json::Object Whole;
};

/// Whether an '#include' failed, after which Clang says nothing more.
bool lacksHeader(const Diagnostic &D);

/// For a remark on one operation: whether it leaves nothing to a run.
std::optional<bool> isProof(const Diagnostic &D);

struct Parse {
  /// Why the compiler gave no answer, if so.
  std::string Failure;
  Summary Facts;
  std::vector<Diagnostic> Diagnostics;
  double CpuSeconds = 0;
};

/// In a process of its own, so that nothing in one kernel can stop the others.
/// Flags are the driver's.
Parse runCompiler(const std::string &File, std::vector<std::string> Flags,

                  unsigned Seconds);

} // namespace ascc::check

#endif // ASCC_CHECK_PARSE_H
