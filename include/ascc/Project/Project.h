//===- Project.h - What the vendor's build would add ------------*- C++ -*-===//

#ifndef ASCC_PROJECT_PROJECT_H
#define ASCC_PROJECT_PROJECT_H

#include "ascc/Project/Files.h"
#include "ascc/Project/Source.h"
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
};

/// By a name such as DT_FLOAT.
using KeysByType = std::map<std::string, std::set<int64_t>>;

struct Plan {
  /// The tiling keys that the host is known not to set for these types.
  std::set<int64_t> keysOfOtherTypes(const Macros &Row) const;

  KeysByType Keys;
  std::vector<Build> Builds;
  /// The products that it is also built for, and ascc does not know.
  std::vector<std::string> UnknownProducts;
  /// Whether the product is only a default, or goes by the file's name.
  bool IsGuess = false;
  /// With any of these, a setting may be missing.
  Problems Unread;
};

/// If the project says nothing of the file, its name and folder decide.
Plan planFor(llvm::StringRef KernelFile);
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
                            const Product &Chip);

/// Positive if a path is named for this product, as 'arch35' is for dav-3510;
/// negative if it is named for another.
int productMatch(llvm::StringRef Path, const Product &Chip);

} // namespace ascc::project

#endif // ASCC_PROJECT_PROJECT_H
