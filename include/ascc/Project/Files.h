//===- Files.h - Where the parts of a project lie ---------------*- C++ -*-===//

#ifndef ASCC_PROJECT_FILES_H
#define ASCC_PROJECT_FILES_H

#include "llvm/ADT/Twine.h"
#include <string>
#include <vector>

namespace ascc::project {

/// Absolute, and without '.' and '..'.
std::string normalised(const llvm::Twine &Path);
/// Empty if it is no regular file, or cannot be read.
std::string contentsOf(const llvm::Twine &Path);
bool isSourceFile(llvm::StringRef Path);
bool isHeaderFile(llvm::StringRef Path);

/// What a folder holds, in order, but for names that start with a dot.
std::vector<std::string> entriesOf(const llvm::Twine &Folder);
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
