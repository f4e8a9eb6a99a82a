//===- Repository.h - What lies around a kernel -----------------*- C++ -*-===//

#ifndef ASCC_PROJECT_REPOSITORY_H
#define ASCC_PROJECT_REPOSITORY_H

#include "ascc/Target/Products.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include <mutex>
#include <vector>

namespace ascc::project {

inline constexpr llvm::StringRef ConfigurationName = ".ascc.yaml";

/// The nearest folder above a path that has a configuration file or is a Git
/// checkout, or else the outermost CMake project. Empty if there is none.
std::string topOf(llvm::StringRef Path);

/// Code from elsewhere that the build uses.
struct Library {
  std::string Name;
  /// Empty unless the build has fetched it.
  std::string Folder;
  /// False for one that is only known by where it lies, and may be the
  /// repository's own.
  bool IsFetched;
};

/// Whether a folder has the vendor's versions of ascc's own headers.
bool belongsToToolkit(const std::string &IncludeFolder);

/// It is searched once, when it is first asked. Any thread may ask.
class Repository {
public:
  explicit Repository(std::string Top) : Top(std::move(Top)) {}

  /// The files that an '#include' may mean: one, none, or several that are
  /// equally likely.
  std::vector<std::string> findHeader(llvm::StringRef Header,
                                      llvm::StringRef Includer,
                                      const Product &Chip) const;
  /// For each struct, the host files that define it with the vendor's macros;
  /// and for each operator, by its bare name, those that register one for it.
  struct TilingFiles {
    llvm::StringMap<std::vector<std::string>> ByStruct, ByOperator;
  };
  const TilingFiles &tilingFiles() const;
  /// Those of the files that are nearest to a file, and for its product.
  std::vector<std::string> nearest(std::vector<std::string> Files,
                                   llvm::StringRef To,
                                   const Product &Chip) const;
  /// Whether a path of the repository is among its tests or their stand-ins.
  bool isForTests(llvm::StringRef Path) const;

  llvm::ArrayRef<Library> libraries() const;
  /// How the user can supply a header that was not found; empty if unknown.
  std::string adviseOn(llvm::StringRef Header) const;

  const std::string Top;

private:
  const llvm::StringMap<std::vector<std::string>> &filesByName() const;
  std::vector<std::string> filesEndingIn(llvm::StringRef Header) const;

  mutable std::once_flag HasFiles, HasTiling, HasLibraries;
  mutable llvm::StringMap<std::vector<std::string>> FilesByName;
  mutable TilingFiles Tiling;
  mutable std::vector<Library> Libraries;
};

} // namespace ascc::project

#endif // ASCC_PROJECT_REPOSITORY_H
