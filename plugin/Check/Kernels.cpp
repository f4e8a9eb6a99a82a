//===- Kernels.cpp - Finding the kernels below a path ---------------------===//

#include "Kernels.h"
#include "../Driver/CommandLine.h"
#include "ascc/Machine/Finding.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>
#include <unistd.h>

using namespace ascc;
using namespace ascc::project;
using namespace llvm;
using namespace llvm::sys;

static bool isKernelFile(StringRef Path) {
  if (!isSourceFile(Path))
    return false;
  // An operator's tests include its kernel.
  if (!isInKernelFolder(Path) && !operatorOf(Path).empty())
    return false;
  if (!isInKernelFolder(Path) && !Path.ends_with(".asc") &&
      !StringRef(contentsOf(Path)).contains("__global__"))
    return false;
  Closure Code = closureOf(Path);
  // CUDA has this keyword too.
  bool IsAscend = Path.ends_with(".asc") || Code.mentions("__aicore__") ||
                  Code.mentions("AscendC") || isInKernelFolder(Path);
  return IsAscend && any_of(Code.Files, definesKernel);
}

static void walk(StringRef Folder, std::vector<std::string> &Found) {
  for (std::string &Entry : entriesOf(Folder)) {
    // Links to folders may go in circles, and a build folder holds copies.
    if (fs::get_file_type(Entry, /*Follow=*/false) !=
        fs::file_type::directory_file) {
      // A file that cannot be read must not pass for one without a kernel.
      if (isKernelFile(Entry) ||
          (isSourceFile(Entry) && isInKernelFolder(Entry) &&
           access(Entry.c_str(), R_OK) != 0))
        Found.push_back(std::move(Entry));
    } else if (!fs::exists(Entry + "/CMakeCache.txt")) {
      walk(Entry, Found);
    }
  }
}

std::vector<std::string>
check::findKernelFiles(const std::vector<std::string> &Paths) {
  std::set<std::string> All;
  for (const std::string &Given : Paths) {
    const std::string Path = normalised(Given);
    if (Given.empty() || access(Path.c_str(), R_OK) != 0)
      throw driver::UsageError(
          concat("cannot read '", Given,
                 "': ", std::strerror(Given.empty() ? ENOENT : errno)));
    std::vector<std::string> Found;
    if (fs::is_directory(Path)) {
      walk(Path, Found);
    } else if (isHeaderFile(Path) && isInKernelFolder(Path)) {
      // A header stands for the kernels that include it.
      walk(operatorOf(Path), Found);
      erase_if(Found, [&](const std::string &Kernel) {
        return none_of(closureOf(Kernel).Files,
                       [&](const Source &File) { return File.Path == Path; });
      });
    } else if (any_of(closureOf(Path).Files, definesKernel)) {
      Found.push_back(Path);
    }
    if (Found.empty())
      throw driver::UsageError(concat("found no kernel in '", Given, "'"));
    All.insert(Found.begin(), Found.end());
  }
  return {All.begin(), All.end()};
}
