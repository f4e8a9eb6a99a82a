//===- HostPlan.h - How an operator's host code is built --------*- C++ -*-===//

#ifndef ASCC_PROJECT_HOSTPLAN_H
#define ASCC_PROJECT_HOSTPLAN_H

#include "ascc/Target/Products.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace ascc::project {

/// What makes one shared library of an operator's definition, InferShape and
/// tiling function.
struct HostPlan {
  /// The operator's own sources, and then those that they link against. Empty
  /// if the operator has no host code.
  std::vector<std::string> Sources;
  /// For the driver: the product, include folders and macros.
  std::vector<std::string> Flags;
  /// Those include folders.
  std::vector<std::string> SearchPath;
  /// The same sources, in groups that have no name in common. A file that
  /// includes all of a group compiles much faster than they do one by one. The
  /// test goes by words, so if such a file has errors, compile its sources.
  std::vector<std::vector<std::string>> Groups;
};

/// Host code is written for GCC. These warnings are errors by default in Clang.
inline constexpr llvm::StringRef OnlyWarningsInGcc[] = {"c++11-narrowing",
                                                        "non-pod-varargs"};

/// The folder whose 'op_host' holds this file; empty if there is none.
std::string operatorOfHostFile(llvm::StringRef File);
/// The folders of its repository that an operator's host code may include from.
std::vector<std::string> hostSearchPathOf(llvm::StringRef OperatorFolder);
/// The other operators with host code in its group, and then in the groups
/// beside that.
std::vector<std::string> neighboursOf(llvm::StringRef OperatorFolder);

/// Libraries are the folders that --with names.
HostPlan hostPlanFor(llvm::StringRef OperatorFolder, const Product &Chip,
                     llvm::ArrayRef<std::string> Libraries = {});

} // namespace ascc::project

#endif // ASCC_PROJECT_HOSTPLAN_H
