//===- Files.h - Where the parts of a project lie ---------------*- C++ -*-===//

#ifndef ASCC_PROJECT_FILES_H
#define ASCC_PROJECT_FILES_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"
#include <set>
#include <string>
#include <vector>

namespace llvm::json {
class Value;
} // namespace llvm::json

namespace ascc::project {

/// What could not be read or understood, each as "path: cause" or
/// "path:line: cause".
using Problems = std::set<std::string>;

/// Absolute, and without '.' and '..'.
std::string normalised(const llvm::Twine &Path);
/// The same for a path that may be relative to a folder.
std::string resolved(llvm::StringRef Path, llvm::StringRef Folder);
/// Whether a path is a folder or lies below it. Both are normalised.
bool isWithin(llvm::StringRef Path, llvm::StringRef Folder);
/// CMake leaves files behind in it that a project's own folder does not have.
bool isBuildFolder(const std::string &Folder);
/// Empty if it is no regular file, or cannot be read.
std::string contentsOf(const llvm::Twine &Path);
/// The same without a byte-order mark, for a file that has to be understood.
std::string readText(const std::string &Path, Problems &Unread);
/// Null after a problem.
llvm::json::Value readJson(const std::string &Path, Problems &Unread);
bool isSourceFile(llvm::StringRef Path);
bool isHeaderFile(llvm::StringRef Path);

/// What a folder holds, in order, but for names that start with a dot.
std::vector<std::string> entriesOf(const llvm::Twine &Folder);
/// Visits the files in and below a folder, also through links, and each folder
/// once. Enters says which folders to look into.
void walk(const std::string &Folder,
          llvm::function_ref<bool(const std::string &)> Enters,
          llvm::function_ref<void(const std::string &)> Visit);
/// The C++ files in and below a folder, in order.
std::vector<std::string> codeBelow(const llvm::Twine &Folder);

/// The folder whose 'op_kernel' holds this file, or whose tests do. Empty if
/// there is none.
std::string operatorOf(llvm::StringRef File);
bool isInKernelFolder(llvm::StringRef File);

/// The vendor's build copies each 'op_kernel' to a folder with its operator's
/// name, side by side. Returns the file that a path means there, if any.
std::string resolveSideBySide(llvm::StringRef Path);

/// "add_custom" and "AddCustom" both give "addcustom".
std::string bareName(llvm::StringRef Name);

} // namespace ascc::project

#endif // ASCC_PROJECT_FILES_H
