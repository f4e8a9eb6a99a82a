//===- Source.h - A file as a list of words ---------------------*- C++ -*-===//
//
// Host code needs the vendor's toolkit to compile, and running it would mean
// running a project only to look at it. So facts are read from its tokens.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_PROJECT_SOURCE_H
#define ASCC_PROJECT_SOURCE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/iterator.h"
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace ascc::project {

/// A token. A string literal keeps its quotes.
struct Word {
  llvm::StringRef Text;
  unsigned Line;
  bool IsName, IsInDirective, StartsLine;

  bool operator==(llvm::StringRef Other) const { return Text == Other; }
  bool operator!=(llvm::StringRef Other) const { return Text != Other; }
  llvm::StringRef unquoted() const { return Text.trim('"'); }
};
using Words = llvm::ArrayRef<Word>;

/// Lexed, but not preprocessed: both sides of an '#if' are there.
class Source {
public:
  Source(std::string Path, std::string Text);
  Source(const Source &) = delete;
  Source &operator=(const Source &) = delete;

  /// Calls Each with the arguments of every 'Name(...)' outside a directive.
  void forEachCall(
      llvm::StringRef Name,
      llvm::function_ref<void(size_t At, llvm::ArrayRef<Words>)> Each) const;
  /// Whether it has this word outside its directives.
  bool uses(llvm::StringRef Name) const;
  /// What follows the last 'Name =', 'Name {' or '#define Name' before a word.
  Words valueOf(llvm::StringRef Name, size_t Before = SIZE_MAX) const;

  const std::string Path, Text;
  std::vector<Word> All;
  llvm::DenseSet<llvm::StringRef> Names;
  /// What it includes, or asks '__has_include' about.
  std::vector<llvm::StringRef> Includes;
  /// Whether it includes a header whose name comes from a macro.
  bool HasComputedInclude = false;
};

/// The file as it is now. Kernels share most of their headers, so a text that
/// has been seen lately is not lexed again.
std::shared_ptr<const Source> sourceAt(const std::string &Path);

/// Splits what stands in the brackets that List starts with.
std::vector<Words> argumentsOf(Words List);

/// Removes the brackets that Rest starts with, and what is in them.
void skipBrackets(Words &Rest, llvm::StringRef Open, llvm::StringRef Close);

/// Some files, and all of the project's that they include.
class IncludeClosure {
public:
  explicit IncludeClosure(std::vector<std::string> SearchPath)
      : SearchPath(std::move(SearchPath)) {}

  void add(llvm::StringRef Path);
  void add(llvm::StringRef Path, llvm::StringRef Text);

  bool mentions(llvm::StringRef Name) const;
  bool includes(llvm::StringRef Header) const;
  /// Whether a body follows '__global__', or a macro that leads to that word.
  bool definesKernel() const;

  auto files() const { return llvm::make_pointee_range(Files); }

  std::vector<std::shared_ptr<const Source>> Files;
  /// Is asked about a header that no folder has, and may name one more folder.
  std::function<std::string(const Source &Includer, llvm::StringRef Header)>
      FindFolder;
  /// Whether to take a header from every folder that has one of its name.
  bool TakesAll = false;
  /// The headers that are in none of the folders.
  std::set<std::string> Missing;
  /// For each header: the first file to include it, and its name there.
  llvm::StringMap<std::pair<const Source *, llvm::StringRef>> Includers;
  /// The names that lead to a file only in the vendor's layout, and that file.
  std::vector<std::pair<std::string, std::string>> Aliases;

private:
  void add(std::shared_ptr<const Source> File);
  std::vector<std::string> locate(const Source &Includer,
                                  llvm::StringRef Header);

  std::vector<std::string> SearchPath;
  llvm::StringSet<> Seen;
};

} // namespace ascc::project

#endif // ASCC_PROJECT_SOURCE_H
