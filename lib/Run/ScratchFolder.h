//===- ScratchFolder.h - A temporary folder ---------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_SCRATCHFOLDER_H
#define ASCC_LIB_RUN_SCRATCHFOLDER_H

#include "llvm/Support/Error.h"

namespace ascc::run {

/// It is removed with its contents at the end of its scope.
class ScratchFolder {
public:
  /// From now on, a signal that ends the program removes all of them first.
  /// Call this before any other thread is started.
  static void removeAllOnSignal();

  /// The path is empty if there is no room for a folder.
  ScratchFolder();
  ScratchFolder(const ScratchFolder &) = delete;
  ScratchFolder &operator=(const ScratchFolder &) = delete;
  ~ScratchFolder();

  const std::string &path() const { return Path; }

private:
  std::string Path;
};

} // namespace ascc::run

#endif // ASCC_LIB_RUN_SCRATCHFOLDER_H
