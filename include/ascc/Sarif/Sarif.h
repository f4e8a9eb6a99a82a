//===- Sarif.h - Logs in SARIF 2.1 ------------------------------*- C++ -*-===//
//
// The compiler, 'ascc check' and a run all write this one model.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_SARIF_SARIF_H
#define ASCC_SARIF_SARIF_H

#include "ascc/Findings/Classification.h"
#include <span>
#include <vector>

namespace ascc::sarif {

/// Both count from 1, and are 0 if unknown. A column counts characters.
struct Position {
  int64_t Line = 0, Column = 0;

  auto operator<=>(const Position &) const = default;
};

struct Location {
  /// Empty if there is no place. A relative path stays so.
  std::string File = {};
  Position Begin = {}, End = {};

  auto operator<=>(const Location &) const = default;
};

struct Note {
  Location Where;
  std::string Text;
};

struct Replacement {
  Location Deleted;
  std::string Inserted;
  /// Deleted again, in bytes.
  int64_t Offset = 0, Length = 0;
};

enum class ResultLevel : uint8_t { Remark, Warning, Error };

struct Result {
  Classification Meaning;
  ResultLevel Level;
  Location Where;
  /// Without the rule's tag.
  std::string Text;
  std::vector<Note> Notes = {};
  /// The parts of one fix.
  std::vector<Replacement> Fix = {};
  /// How often a run has come across it; 0 outside a run.
  int64_t Occurrences = 0;
  /// The same for one finding in every version of its file; empty if unknown.
  std::string Fingerprint = {};
};

/// What a service for code scanning wants to know besides the results.
struct Upload {
  /// The folder that relative paths start at.
  std::string Root;
  /// A later log replaces the one of the same category.
  std::string Category;
  /// By Rule, in Markdown; some may be empty.
  std::vector<std::string> Pages;
};

/// A whole log. What is not UTF-8 in a text becomes U+FFFD.
std::string write(std::span<const Result> Results, const Upload *For = nullptr);
/// Reads back what write() has made. Other text may follow it.
std::optional<std::vector<Result>> read(std::string_view Log);

} // namespace ascc::sarif

#endif // ASCC_SARIF_SARIF_H
