//===- Main.cpp - The ascc command ----------------------------------------===//
//
// It links no LLVM, so that it adds nothing to the time of a compile.
//
//===----------------------------------------------------------------------===//

#include "CommandLine.h"
#include "ResponseFiles.h"
#include "ascc/Machine/Finding.h"
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <unistd.h>

using namespace ascc;
using namespace ascc::driver;

static void printHelp() {
  std::printf(R"(Checks Ascend C kernels and compiles them to run on this CPU.

usage: ascc [options] FILE.asc [more files] [-o PROGRAM]

  --npu-arch=ARCH        %s;
                         %s by default
  --npu-soc=NAME         the product by its chip's name, such as Ascend910B1
  --enable-simt          kernels are pure SIMT
  --cce-auto-sync=off    assume no automatic synchronisation
  --cce-res-usage        print each kernel's use of each on-chip memory
  --cce-disable-asc-reserved-ubuf, --cce-disable-vf-stack-reserved-ubuf
                         leave the reserved parts of UB to the kernel
  -x asc                 the files that follow are Ascend C, whatever their names
  -fsyntax-only          only check
  -c, -dc                compile to an object file
  -shared, -lib          make a shared or a static library
  -Wno-ascc-RULE, -Wascc-RULE, -Werror=ascc-RULE, -Wno-error=ascc-RULE
                         turn a rule off or on, or change how severe it is
  -Rascc                 say what was proved and what is left to run time
  --sarif=FILE           also write the diagnostics to FILE, as SARIF

Every other option goes to Clang. The defaults are -O2 and C++17.

Rules:
)",
              listProducts().c_str(), defaultProduct().Name.data());
  for (const RuleInfo &Info : AllRules)
    std::printf("  %-22s %s\n", Info.Name.data(), Info.Summary.data());
}

static int run(const std::vector<std::string> &Arguments) {
  CommandLine Command(expandResponseFiles(Arguments));
  if (Command.WantsVersion)
    std::printf("ascc %s, for Clang %s at %s\n", ASCC_VERSION,
                ASCC_CLANG_VERSION, ASCC_CLANG);
  if (Command.WantsHelp)
    printHelp();
  if (Command.WantsVersion || Command.WantsHelp)
    return 0;
  for (const std::string &Warning : Command.Warnings)
    std::fprintf(stderr, "ascc: warning: %s\n", Warning.c_str());

  std::string Root =
      std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
  std::vector<std::string> All = Command.forClang(Root);
  All.insert(All.begin(), ASCC_CLANG);
  std::vector<char *> Pointers;
  Pointers.reserve(All.size() + 1);
  for (std::string &Argument : All)
    Pointers.push_back(Argument.data());
  Pointers.push_back(nullptr);
  execv(Pointers.front(), Pointers.data());
  throw UsageError(concat("cannot run Clang ", ASCC_CLANG_VERSION, " at ",
                          All.front(), ": ", std::strerror(errno)));
}

int main(int Count, char **Arguments) {
  try {
    return run({Arguments + 1, Arguments + Count});
  } catch (const std::exception &Failure) {
    std::fprintf(stderr, "ascc: error: %s\n", Failure.what());
    return 1;
  }
}
