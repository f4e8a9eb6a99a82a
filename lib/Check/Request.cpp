//===- Request.cpp - The command line of 'ascc check' ---------------------===//

#include "ascc/Check/Request.h"
#include "ascc/Driver/CommandLine.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Target/Chips.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace ascc;
using namespace ascc::check;
using driver::UsageError;
using llvm::StringRef;

void check::printHelp() {
  llvm::outs()
      << R"(Checks each variant of the kernels in files, operator folders or repositories.

usage: ascc check [options] PATH...

  --sarif=FILE           also write the findings to FILE, as SARIF
  --allow-unchecked      kernels that could not be checked do not fail the run
  --max-variants=N       take a sample beyond N combinations of data types, or N
                         instances of a template; 16 by default
  --timeout=SECONDS      give up on one compile after this; 120 by default
  -j N                   compile N at once; one for each CPU by default
  -Rascc                 say of each operation what was proved and what is left
                         to a run
  -v                     print each compile's flags and CPU time

To pin a variant:
  --npu-arch=ARCH        only this product
  -DDTYPE_X=half         only the combinations with this type
  --tiling-key=1,2       only these tiling keys
  --kernel-template-input='T=half;N=1,8'
                         only these template arguments

Other options go to the compiler, such as -I, -D and -Wno-ascc-RULE.

The status is 0 if every kernel is clean, 1 if there are findings, 2 if the
command is wrong or a file cannot be written, and 3 if there are no findings but
some kernel could not be checked.
)";
}

template <typename T> static T numberIn(StringRef Text, StringRef Flag, T Min) {
  T Number = 0;
  if (!llvm::to_integer(Text, Number) || Number < Min)
    throw UsageError(
        concat(Flag, " takes a number from ", Min, " on, not '", Text, "'"));
  return Number;
}

Request::Request(const std::vector<std::string> &Arguments) {
  bool TakesOptions = true;
  for (auto Next = Arguments.begin(); Next != Arguments.end();) {
    StringRef Argument = *Next++;
    std::string Value;
    // Takes '--name=value', '--name value', '-Xvalue' and '-X value'.
    auto Is = [&](StringRef Flag) {
      StringRef Rest = Argument;
      if (!Rest.consume_front(Flag) ||
          (Flag.starts_with("--") && !Rest.empty() && Rest.front() != '='))
        return false;
      if (Rest.empty() && Next == Arguments.end())
        throw UsageError(concat("'", Flag, "' needs a value"));
      Value = Rest.empty() ? *Next++ : Rest.drop_front(Flag.starts_with("--"));
      return true;
    };

    if (!TakesOptions || !Argument.starts_with("-")) {
      Paths.push_back(Argument.str());
    } else if (Argument == "--") {
      TakesOptions = false;
    } else if (Argument == "--help" || Argument == "-h") {
      WantsHelp = true;
    } else if (Argument == "-v") {
      IsVerbose = true;
    } else if (Argument == "-Rascc") {
      Explains = true;
    } else if (Argument == "--allow-unchecked") {
      AllowsUnchecked = true;
    } else if (Is("--sarif")) {
      if ((SarifPath = Value).empty() || Value == "-")
        throw UsageError("--sarif takes the name of a file");
    } else if (Is("-j") || Is("--jobs")) {
      Jobs = numberIn(Value, "-j", 1U);
    } else if (Is("--max-variants")) {
      MaxVariants = numberIn(Value, "--max-variants", 1U);
    } else if (Is("--timeout")) {
      Seconds = numberIn(Value, "--timeout", 1U);
    } else if (Is("--tiling-key") || Is("--tiling_key")) {
      for (StringRef Key : llvm::split(Value, ','))
        TilingKeys.push_back(
            int64_t(numberIn(Key, "--tiling-key", uint64_t{0})));
    } else if (Is("--kernel-template-input")) {
      TemplateInput = Value;
    } else if (Is("--npu-arch")) {
      if (!(Chip = findProduct(Value)))
        throw UsageError(concat("unknown --npu-arch '", Value,
                                "'; the choices are ", listProducts()));
    } else if (Is("--npu-soc")) {
      if (!(Chip = findProductBySoc(Value)))
        throw UsageError(describeUnknownChip(Value));
    } else if (Is("-D")) {
      auto [Name, Text] = StringRef(Value).split('=');
      Defined[Name.str()] = StringRef(Value).contains('=') ? Text : "1";
    } else if (Is("-I") || Is("-U") || Is("-isystem") || Is("-include")) {
      Flags.push_back(Argument.starts_with("-i")
                          ? Argument.take_front(8).str()
                          : Argument.take_front(2).str());
      Flags.push_back(Value);
      if (Argument.starts_with("-I") || Argument.starts_with("-isystem"))
        IncludeFolders.push_back(Value);
    } else if (llvm::any_of(std::initializer_list<StringRef>{"-W", "-f",
                                                             "-std=", "--cce-",
                                                             "--enable-simt"},
                            [&](StringRef Start) {
                              return Argument.starts_with(Start);
                            })) {
      Flags.push_back(Argument.str());
    } else {
      throw UsageError(concat("unknown option '", Argument,
                              "'; 'ascc check --help' lists them"));
    }
  }

  // Better to refuse a flag once than with every kernel.
  std::vector<std::string> Trial = Flags;
  Trial.emplace_back("--npu-arch=dav-3510");
  (void)driver::CommandLine(Trial);
  if (Paths.empty() && !WantsHelp)
    throw UsageError("which kernels? For example: ascc check .");
}
