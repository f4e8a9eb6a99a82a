//===- Workspace.cpp - What the user adds to a project --------------------===//

#include "ascc/Project/Workspace.h"
#include "ascc/Project/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

const Repository &Workspace::repositoryOf(StringRef File) const {
  const std::string Path = normalised(File);
  std::string Top = topOf(Path);
  for (const std::string &Folder : Folders)
    if (Top.empty() && isWithin(Path, Folder))
      Top = Folder;
  if (Top.empty())
    Top = operatorOf(Path);
  if (Top.empty())
    Top = sys::fs::is_directory(Path) ? StringRef(Path)
                                      : sys::path::parent_path(Path);
  const std::lock_guard Guard(Known->Lock);
  return Known->ByTop.try_emplace(Top, Top).first->second;
}
