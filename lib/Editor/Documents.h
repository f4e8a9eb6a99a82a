//===- Documents.h - Which files are Ascend C -------------------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_DOCUMENTS_H
#define ASCC_LIB_EDITOR_DOCUMENTS_H

#include "llvm/ADT/StringMap.h"
#include <mutex>

namespace ascc::editor {

/// Empty if the URI names no file.
std::string pathOf(llvm::StringRef Uri);
bool isHeader(llvm::StringRef Path);
/// Whether an #include of this name finds one of the API's headers.
bool isApiHeader(llvm::StringRef Name);

/// Whether Text uses a keyword or a header of Ascend C, by itself or through
/// the headers that it includes from beside it.
bool looksLikeKernelCode(llvm::StringRef Path, llvm::StringRef Text);

/// Whether a .clang-tidy or .clangd file above Path asks for clang-tidy.
bool asksForTidy(llvm::StringRef Path);

/// What the proxy's threads and clangd's know about files, by absolute path.
class Documents {
public:
  /// The answer for an open file holds until it is opened again, because a
  /// preamble and the parses that use it have to agree on the language.
  bool holdsKernelCode(llvm::StringRef Path);
  void open(llvm::StringRef Path, llvm::StringRef Text);

  /// How the file was last parsed.
  bool isAscend(llvm::StringRef Path);
  void setAscend(llvm::StringRef Path, bool IsAscend);

private:
  std::mutex Lock;
  llvm::StringMap<bool> HoldsKernelCode, Ascend;
};

Documents &documents();

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_DOCUMENTS_H
