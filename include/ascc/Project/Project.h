//===- Project.h - What the vendor's build would add ------------*- C++ -*-===//

#ifndef ASCC_PROJECT_PROJECT_H
#define ASCC_PROJECT_PROJECT_H

#include "ascc/Project/Files.h"
#include "ascc/Project/Source.h"
#include "ascc/Project/Workspace.h"
#include "ascc/Target/Target.h"
#include <map>
#include <set>

namespace ascc::project {

/// The values of DTYPE_X, ORIG_DTYPE_X and FORMAT_X for each input and output.
using Macros = std::map<std::string, std::string>;

/// A kernel file, as the project builds it for one product.
struct Build {
  const Product *Chip;
  /// For the driver.
  std::vector<std::string> Flags;
  /// Each combination of data types and formats; one empty if none is known.
  std::vector<Macros> Types;

  /// The folders that the build files name, and the libraries that they have
  /// fetched.
  std::vector<std::string> IncludeFolders = {}, Libraries = {};
  /// Where the repository has the headers that are in none of those.
  std::vector<std::string> GuessedFolders = {};
  /// The host files of other operators that define its tiling structs.
  std::vector<std::string> TilingFiles = {};
  /// What its host code needs and cannot find, such as "PyTorch".
  std::string HostFramework = {};

  /// Tells the driver those. They go behind the user's own flags.
  std::vector<std::string> searchFlags() const;
  std::vector<std::string> searchPath(llvm::StringRef File,
                                      const Workspace &Around) const;
};

/// By a name such as DT_FLOAT.
using KeysByType = std::map<std::string, std::set<int64_t>>;

struct Plan {
  /// The tiling keys that the host is known not to set for these types.
  std::set<int64_t> keysOfOtherTypes(const Macros &Row) const;

  KeysByType Keys;
  std::vector<Build> Builds;
  /// If nothing names the product, the one build is only the first to try, and
  /// these are the others.
  std::vector<Build> Alternatives;
  /// The products that it is also built for, and ascc does not know.
  std::vector<std::string> UnknownProducts;
  /// Whether the product is only a default, or goes by the file's name.
  bool IsGuess = false;
  /// With any of these, a setting may be missing.
  Problems Unread;
};

/// If the project says nothing of the file, its name and folder decide.
Plan planFor(llvm::StringRef KernelFile, const Workspace &Around);

/// The files that the compiler may read for a kernel, as they are now: its own,
/// and its operator's host code.
IncludeClosure inputsOf(const std::string &File, const Plan &Project,
                        const Workspace &Around);
/// Defines the macros of an operator's next input or output. Type and Format
/// are names such as DT_FLOAT and FORMAT_ND.
void addOperand(Macros &Row, llvm::StringRef Operand, bool IsOutput,
                llvm::StringRef Type, llvm::StringRef Format);
/// Keeps the rows that agree with the user's macros, and adds those to each.
void pin(std::vector<Macros> &Rows, const Macros &Given);
/// Whether the folder's own CMakeLists.txt builds an operator's kernel.
bool buildsOperator(llvm::StringRef Folder);
/// A flag for each macro.
std::vector<std::string> flagsOf(const Macros &Values);

/// A file with all that it includes from its project.
IncludeClosure closureOf(llvm::StringRef File,
                         llvm::ArrayRef<std::string> IncludeFolders = {});
/// The folders that the files of an operator's kernel may include from.
std::vector<std::string> searchPathOf(llvm::StringRef File);
/// Whether a source file has a kernel, or tests one.
bool isKernelSource(llvm::StringRef File, llvm::StringRef Text);

/// What the compiler reads of one file before it comes to an '#include'.
struct IncludePrefix {
  std::string Path, Text;
};
/// A header may count on these, from its kernel down to the file that includes
/// it.
std::vector<IncludePrefix> includePrefixesOf(llvm::StringRef Header,
                                             llvm::StringRef Kernel);

/// What stands in for the header that the vendor's build generates.
struct TilingHeader {
  std::string Text;
  std::vector<std::string> MadeFrom;
};
/// Turns the operator's BEGIN_TILING_DATA_DEF into plain structs, as far as the
/// code needs them and has none of its own.
TilingHeader generateTiling(const IncludeClosure &Code, llvm::StringRef File,
                            const Product &Chip,
                            llvm::ArrayRef<std::string> TilingFiles);

/// The host code of each operator that has a part in the kernel's code.
IncludeClosure hostCodeOf(const IncludeClosure &Code, llvm::StringRef File);

/// The files that define the tiling structs which that host code lacks.
std::vector<std::string> findTilingFiles(const IncludeClosure &Code,
                                         llvm::StringRef File,
                                         const Product &Chip,
                                         const Repository &In);

/// Positive if a path is named for this product, as 'arch35' is for dav-3510;
/// negative if it is named for another.
int productMatch(llvm::StringRef Path, const Product &Chip);

} // namespace ascc::project

#endif // ASCC_PROJECT_PROJECT_H
