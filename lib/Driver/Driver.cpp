//===- Driver.cpp - The ascc command --------------------------------------===//

#include "ascc/Driver/Driver.h"
#include "ResponseFiles.h"
#include "ascc/Driver/CommandLine.h"
#include "ascc/Driver/Process.h"
#include "ascc/Driver/Toolchain.h"
#include "ascc/Findings/Advice.h"
#include "ascc/Findings/Rule.h"
#include "ascc/Support/Installation.h"
#include "ascc/Support/OutputFile.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/MemoryBuffer.h"
#include <climits>
#include <cstdlib>

using namespace ascc;
using namespace ascc::driver;
using namespace llvm;

static void printHelp() {
  outs() << R"(Checks Ascend C kernels and compiles them to run on this CPU.

usage: ascc [options] FILE.asc [more files] [-o PROGRAM]
       ascc check [options] PATH...   check operator projects; see 'ascc check --help'
       ascc run [options] PATH...     run them with their host code; see 'ascc run --help'
       ascc explain RULE              print a rule's page

)";
  options::printOptions(outs(), options::Driver);
  outs() << R"(
Every other option goes to Clang. The defaults are -O2 and C++17.
The environment variable ASCC_CLANG names the Clang to use.

Rules:
)";
  for (const RuleInfo &Info : AllRules)
    outs() << "  " << left_justify(Info.Name, 22) << ' ' << Info.Summary
           << '\n';
}

/// Answers --print-prefix, --version and --help.
static Expected<int> printInformation(const CommandLine &Command) {
  if (Command.WantsPrefix)
    outs() << findRoot() << '\n';
  if (Command.WantsVersion) {
    outs() << "ascc " ASCC_VERSION ", for Clang " ASCC_CLANG_VERSION "\n"
           << "Prefix: " << findRoot() << "\nProducts: " << listProducts()
           << '\n';
    Expected<std::string> Clang = findClang();
    if (!Clang)
      return Clang.takeError();
    outs() << "Clang: " << *Clang << '\n';
  }
  if (Command.WantsHelp)
    printHelp();
  return 0;
}

static Expected<int> explain(ArrayRef<std::string> Arguments) {
  if (Arguments.size() != 1)
    return createStringError(
        "which rule? For example: ascc explain pipe-hazard");
  // As a report or a flag has it.
  StringRef Name = StringRef(Arguments.front()).trim("[]");
  Name.consume_front("-W");
  Name.consume_front("ascc-");
  if (!findRule(Name) && !is_contained(AdviceNames, std::string_view(Name)))
    return createStringError("there is no rule '" + Name +
                             "'; 'ascc --help' lists them");
  const std::string Path = concat(findRoot(), RulePages, Name, ".md");
  const ErrorOr<std::unique_ptr<MemoryBuffer>> Page =
      MemoryBuffer::getFile(Path);
  if (!Page)
    return createFileError(Path, Page.getError());
  outs() << (*Page)->getBuffer();
  return 0;
}

/// A cache takes the preprocessed text for all that the result depends on.
static Expected<int> printAllViews(std::vector<std::string> Clang,
                                   const std::string &Output) {
  std::string Text;
  Clang.emplace_back();
  for (StringRef View : {"cube", "host", "vector"}) {
    Clang.back() = options::spell(options::OPT_preprocess_as, View);
    Expected<Captured> Run = capture(Clang, /*Seconds=*/UINT_MAX);
    if (!Run)
      return Run.takeError();
    Text += Run->Output;
    // The host's view may be one that the compile has no need of.
    if (View == "host")
      continue;
    errs() << Run->Errors;
    if (Run->Status != 0)
      return 1;
  }
  const bool IsPrinted = Output.empty() || Output == "-";
  return writeWhole(IsPrinted ? "/proc/self/fd/1" : Output, Text)
             ? 0
             : WriteFailureStatus;
}

/// Clang spends a tenth of a short compile on the page faults of its heap.
static void askForHugePages() {
  setenv("GLIBC_TUNABLES",
         "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216",
         /*replace=*/0);
}

static Expected<int> compile(const CommandLine &Command) {
  for (const std::string &Warning : Command.Warnings)
    errs() << "ascc: warning: " << Warning << '\n';
  Expected<std::string> Program = findClang();
  if (!Program)
    return Program.takeError();
  std::vector<std::string> Clang = Command.forClang(findRoot());
  Clang.insert(Clang.begin(), *Program);
  askForHugePages();
  if (Command.printsAllViews())
    return printAllViews(std::move(Clang), Command.Output);
  return replaceProcess(Clang);
}

Expected<int> driver::run(ArrayRef<std::string> Arguments) {
  if (!Arguments.empty() && is_contained({"check", "run"}, Arguments.front())) {
    // 'run' also starts the user's programs, which keep their environment.
    if (Arguments.front() == "check")
      askForHugePages();
    std::vector<std::string> Own = Arguments;
    Own.front().insert(0, findRoot() + "/bin/ascc-");
    return replaceProcess(Own);
  }
  if (!Arguments.empty() && Arguments.front() == "explain")
    return explain(Arguments.drop_front());
  Expected<std::vector<std::string>> Expanded = expandResponseFiles(Arguments);
  if (!Expanded)
    return Expanded.takeError();
  Expected<CommandLine> Command = CommandLine::parse(*Expanded);
  if (!Command)
    return Command.takeError();
  if (Command->WantsPrefix || Command->WantsVersion || Command->WantsHelp)
    return printInformation(*Command);
  return compile(*Command);
}
