//===- HostFiles.cpp - Where an operator's host code lies -----------------===//

#include "ascc/Project/Files.h"
#include "ascc/Project/HostPlan.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace ascc;
using namespace llvm;
using namespace llvm::sys;

std::string project::operatorOfHostFile(StringRef File) {
  const std::string Whole = normalised(File);
  const size_t At = Whole.rfind("/op_host/");
  return At == std::string::npos ? "" : Whole.substr(0, At);
}

static bool isTopOfRepository(StringRef Folder) {
  return fs::exists(Folder + "/.git") ||
         Regex("^[ \t]*project[ \t]*\\(", Regex::Newline | Regex::IgnoreCase)
             .match(project::contentsOf(Folder + "/CMakeLists.txt"));
}

/// From the operator's folder to the top of its repository, or to its parent if
/// it has none.
static std::vector<std::string> foldersAround(StringRef Operator) {
  constexpr size_t MaxDepth = 6;
  std::vector<std::string> All;
  for (StringRef Folder = Operator; Folder.size() > 1 && All.size() < MaxDepth;
       Folder = path::parent_path(Folder)) {
    All.push_back(Folder.str());
    if (isTopOfRepository(Folder))
      return All;
  }
  All.resize(std::min<size_t>(All.size(), 2));
  return All;
}

std::vector<std::string> project::hostSearchPathOf(StringRef OperatorFolder) {
  const std::string Operator = normalised(OperatorFolder);
  std::vector<std::string> All = {Operator + "/op_host",
                                  Operator + "/op_kernel"};
  for (const std::string &Folder : foldersAround(Operator))
    for (const char *Part :
         {"", "/include", "/inc", "/common", "/common/include", "/common/inc",
          "/common/inc/op_api", "/common/inc/common"})
      All.push_back(Folder + Part);
  erase_if(All, [](StringRef Folder) { return !fs::is_directory(Folder); });
  return All;
}

std::vector<std::string> project::neighboursOf(StringRef OperatorFolder) {
  const std::vector<std::string> Around =
      foldersAround(normalised(OperatorFolder));
  std::vector<std::string> All;
  if (Around.size() > 1)
    All = entriesOf(Around[1]);
  if (Around.size() > 2)
    for (const std::string &Group : entriesOf(Around[2]))
      if (Group != Around[1])
        append_range(All, entriesOf(Group));
  erase_if(All, [&](StringRef Other) {
    return Other == Around[0] || !fs::is_directory(Other + "/op_host");
  });
  return All;
}
