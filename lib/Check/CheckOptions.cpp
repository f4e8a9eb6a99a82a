//===- CheckOptions.cpp - The command line of 'ascc check' ----------------===//

#include "ascc/Check/CheckOptions.h"
#include "ascc/Driver/CommandLine.h"
#include "ascc/Support/Libraries.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace ascc;
using namespace ascc::check;
using namespace ascc::options;
using namespace llvm;

void check::printHelp() {
  outs()
      << R"(Checks each variant of the kernels in files, operator folders or repositories.

usage: ascc check [options] PATH...

)";
  printOptions(outs(), Check);
  outs() << "\nTo pin a variant:\n";
  printOptions(outs(), CheckVariant);
  outs() << R"(
Other options go to the compiler, such as -I, -D and -Wno-ascc-RULE.

The status is 0 if every kernel is clean, 1 if there are findings, 2 if the
command is wrong or a file cannot be written, and 3 if there are no findings but
some kernel could not be checked.
)";
}

Error CheckOptions::take(const ParsedOption &Option) {
  const auto &[Id, Value, Words] = Option;
  switch (Id) {
  case OPT_INPUT:
    Paths.push_back(Value.str());
    break;
  case OPT_end_of_options:
    append_range(Paths, Words.drop_front());
    break;
  case OPT_help:
    WantsHelp = true;
    break;
  case OPT_verbose:
    IsVerbose = true;
    break;
  case OPT_remarks:
    Explains = true;
    break;
  case OPT_allow_unchecked:
    AllowsUnchecked = true;
    break;
  case OPT_sarif:
    if (Value.empty() || Value == "-")
      return createStringError("--sarif takes the name of a file");
    SarifPath = Value;
    break;
  case OPT_jobs:
    return parseNumber("-j", Value, 1, Jobs);
  case OPT_max_variants:
    return parseNumber("--max-variants", Value, 1, MaxVariants);
  case OPT_timeout:
    return parseNumber("--timeout", Value, 1, Seconds);
  case OPT_npu_arch:
    return driver::parseArchitecture(Value).moveInto(Chip);
  case OPT_npu_soc:
    return driver::parseSoc(Value).moveInto(Chip);
  case OPT_tiling_key:
    for (StringRef Text : split(Value, ',')) {
      uint64_t Key = 0;
      if (Error Failure = parseNumber("--tiling-key", Text, 0, Key))
        return Failure;
      TilingKeys.push_back(int64_t(Key));
    }
    break;
  case OPT_kernel_template_input:
    TemplateInput = Value;
    break;
  case OPT_D: {
    auto [Name, Text] = Value.split('=');
    Defined[Name.str()] = Value.contains('=') ? Text : "1";
    break;
  }
  case OPT_UNKNOWN:
    return createStringError("unknown option '" + Value +
                             "'; 'ascc check --help' lists them");
  case OPT_with:
    Libraries.push_back(Value.str());
    append_range(IncludeFolders, includeFoldersOf(Value.str()));
    append_range(Flags, Words);
    break;
  case OPT_I:
  case OPT_isystem:
    IncludeFolders.push_back(Value.str());
    [[fallthrough]];
  default:
    append_range(Flags, Words);
  }
  return Error::success();
}

/// Better to refuse a flag once than with every kernel.
Error CheckOptions::checkFlags() const {
  std::vector<std::string> Trial = Flags;
  Trial.push_back(spell(OPT_npu_arch, firstProductWith(Feature::Simt).Name));
  return driver::CommandLine::parse(Trial).takeError();
}

Expected<CheckOptions> CheckOptions::parse(ArrayRef<std::string> Arguments) {
  Expected<std::vector<ParsedOption>> Parsed =
      options::parse(Arguments, Check | CheckVariant);
  if (!Parsed)
    return Parsed.takeError();
  CheckOptions Options;
  for (const ParsedOption &Option : *Parsed)
    if (Error Failure = Options.take(Option))
      return Failure;

  if (Error Failure = Options.checkFlags())
    return Failure;
  if (Options.Paths.empty() && !Options.WantsHelp)
    return createStringError("which kernels? For example: ascc check .");
  return Options;
}
