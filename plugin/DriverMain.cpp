//===- DriverMain.cpp - The ascc command ----------------------------------===//
//
// It links no LLVM, so that it adds nothing to the time of a compile.
//
//===----------------------------------------------------------------------===//

#include "ascc/Driver/CommandLine.h"
#include "ascc/Driver/ResponseFiles.h"
#include "ascc/Driver/Toolchain.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Support/OutputFile.h"
#include <climits>
#include <cstdio>

using namespace ascc;
using namespace ascc::driver;

static void printHelp() {
  std::printf(R"(Checks Ascend C kernels and compiles them to run on this CPU.

usage: ascc [options] FILE.asc [more files] [-o PROGRAM]
       ascc check [options] PATH...   check operator projects; see 'ascc check --help'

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
  --show-core=KIND       in an editor, show the code of the cube or vector core
  --sarif=FILE           also write the diagnostics to FILE, as SARIF
  --run-mode=MODE        npu, sim or cpu; cpu defines ASCENDC_CPU_DEBUG
  --asc-cacheable        '-x c++' means Ascend C, and -E prints all that a
                         compiler cache has to see
  --print-prefix         print the folder that ascc is installed in
  --version              print the version, and which Clang is used

Every other option goes to Clang. The defaults are -O2 and C++17.
The environment variable ASCC_CLANG names the Clang to use.

Rules:
)",
              listProducts().c_str(), defaultProduct().Name.data());
  for (const RuleInfo &Info : AllRules)
    std::printf("  %-22s %s\n", Info.Name.data(), Info.Summary.data());
}

/// A cache takes the preprocessed text for all that the result depends on.
static int printAllViews(std::vector<std::string> Clang,
                         const std::string &Output) {
  std::string Text;
  Clang.emplace_back();
  for (const char *View : {"cube", "host", "vector"}) {
    Clang.back() = concat("-fplugin-arg-ascc-preprocess-as=", View);
    const Captured Run = capture(Clang, /*Seconds=*/UINT_MAX);
    Text += Run.Output;
    // The host's view may be one that the compile has no need of.
    if (View == std::string_view("host"))
      continue;
    std::fputs(Run.Errors.c_str(), stderr);
    if (Run.Status != 0)
      return 1;
  }
  const bool IsPrinted = Output.empty() || Output == "-";
  return writeWhole(IsPrinted ? "/proc/self/fd/1" : Output, Text)
             ? 0
             : WriteFailureStatus;
}

static int run(std::vector<std::string> Arguments) {
  if (!Arguments.empty() && Arguments.front() == "check") {
    Arguments.front() = findRoot() + "/bin/ascc-check";
    replaceProcess(Arguments);
  }
  CommandLine Command(expandResponseFiles(Arguments));
  std::string Root = findRoot();
  if (Command.WantsPrefix)
    std::puts(Root.c_str());
  if (Command.WantsVersion) {
    std::printf("ascc %s, for Clang %s\nPrefix: %s\nProducts: %s\n",
                ASCC_VERSION, ASCC_CLANG_VERSION, Root.c_str(),
                listProducts().c_str());
    std::printf("Clang: %s\n", findClang().c_str());
  }
  if (Command.WantsHelp)
    printHelp();
  if (Command.WantsPrefix || Command.WantsVersion || Command.WantsHelp)
    return 0;
  for (const std::string &Warning : Command.Warnings)
    std::fprintf(stderr, "ascc: warning: %s\n", Warning.c_str());

  std::vector<std::string> Clang = Command.forClang(Root);
  Clang.insert(Clang.begin(), findClang());
  if (Command.printsAllViews())
    return printAllViews(std::move(Clang), Command.Output);
  replaceProcess(Clang);
}

int main(int Count, char **Arguments) {
  try {
    return run({Arguments + 1, Arguments + Count});
  } catch (const std::exception &Failure) {
    std::fprintf(stderr, "ascc: error: %s\n", Failure.what());
    return 1;
  }
}
