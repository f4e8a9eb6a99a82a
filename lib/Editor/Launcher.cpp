//===- Launcher.cpp - The ascc-clangd command -----------------------------===//
//
// clangd loads no plugins, so the dynamic linker is asked to do it.
//
//===----------------------------------------------------------------------===//

#include "ascc/Editor/Launcher.h"
#include "ascc/Driver/Process.h"
#include "ascc/Driver/Toolchain.h"
#include "ascc/Options/Options.h"
#include "ascc/Support/Text.h"
#include <cstring>
#include <fcntl.h>

using namespace ascc;
using namespace ascc::options;
using namespace llvm;

/// Whether clangd answers this option and ends, with no editor to talk to.
static bool isOneShot(const ParsedOption &Option) {
  return is_contained({OPT_check_file, OPT_help, OPT_version}, Option.Id);
}

Error editor::launchClangd(std::vector<std::string> Arguments,
                           StringRef Library) {
  Expected<std::string> Clangd = driver::findClangd();
  if (!Clangd)
    return Clangd.takeError();

  // LD_PRELOAD cannot hold a path with a space or a colon in it.
  const std::string Path = concat(driver::findRoot(), "/lib/", Library);
  const int File = open(Path.c_str(), O_RDONLY);
  if (File < 0)
    return createStringError(
        concat("cannot open '", Path, "': ", std::strerror(errno)));
  const StringRef Others = std::getenv("LD_PRELOAD");
  setenv("LD_PRELOAD", concat("/proc/self/fd/", File, ":", Others).c_str(), 1);
  if (none_of(cantFail(parse(Arguments, options::Clangd)), isOneShot))
    setenv(ServesVariable, "1", 1);
  Arguments.insert(Arguments.begin(), *Clangd);
  return driver::replaceProcess(Arguments);
}
