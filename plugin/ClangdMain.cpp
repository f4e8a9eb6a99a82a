//===- ClangdMain.cpp - The ascc-clangd command ---------------------------===//
//
// clangd loads no plugins, so the dynamic linker is asked to do it.
//
//===----------------------------------------------------------------------===//

#include "ascc/Driver/Toolchain.h"
#include "ascc/Editor/Environment.h"
#include "ascc/Findings/Finding.h"
#include <algorithm>
#include <cstring>
#include <fcntl.h>
#include <stdexcept>

using namespace ascc;

/// Whether clangd answers this argument and ends, with no editor to talk to.
static bool isOneShot(std::string_view Argument) {
  Argument = Argument.substr(0, Argument.find('='));
  Argument.remove_prefix(
      std::min(Argument.find_first_not_of('-'), Argument.size()));
  return Argument == "check" || Argument == "version" || Argument == "h" ||
         Argument.substr(0, 4) == "help";
}

[[noreturn]] static void run(std::vector<std::string> Command) {
  Command.front() = driver::findClangd();

  // LD_PRELOAD cannot hold a path with a space or a colon in it.
  std::string Library = driver::findRoot() + "/lib/" ASCC_EDITOR_NAME;
  int File = open(Library.c_str(), O_RDONLY);
  if (File < 0)
    throw std::runtime_error(
        concat("cannot open '", Library, "': ", std::strerror(errno)));
  const char *Others = std::getenv("LD_PRELOAD");
  setenv("LD_PRELOAD",
         concat("/proc/self/fd/", File, ":", Others ? Others : "").c_str(), 1);
  if (std::none_of(Command.begin() + 1, Command.end(), isOneShot))
    setenv(editor::ServesVariable, "1", 1);
  driver::replaceProcess(Command);
}

int main(int Count, char **Arguments) {
  try {
    run({Arguments, Arguments + Count});
  } catch (const std::exception &Failure) {
    std::fprintf(stderr, "ascc-clangd: error: %s\n", Failure.what());
    return 1;
  }
}
