//===- CheckOptions.cpp - The command line of 'ascc check' ----------------===//

#include "ascc/Check/CheckOptions.h"
#include "ascc/Driver/CommandLine.h"
#include "ascc/Support/Libraries.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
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

A header or a host file stands for the kernels that use it; other files are passed over.
The status is 0 if there is no error, 1 if there is one, 2 if the command is wrong
or a file cannot be written, and 3 if there is no error but some kernel could not
be checked.
)";
}

static Error takePath(const ParsedOption &Option, std::string &Path) {
  if (Option.Value.empty() || Option.Value == "-")
    return createStringError(StringRef(Option.Words.front()).split('=').first +
                             " takes the name of a " +
                             (Option.Id == OPT_cache_dir ? "folder" : "file"));
  Path = Option.Value;
  return Error::success();
}

static Error takeShard(StringRef Value, CheckOptions::Shard &Part) {
  const auto [Number, Count] = Value.split('/');
  if (to_integer(Number, Part.Number, 10) &&
      to_integer(Count, Part.Count, 10) && Part.Number >= 1 &&
      Part.Number <= Part.Count)
    return Error::success();
  return createStringError("--shard takes I/N with I from 1 to N, not '" +
                           Value + "'");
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
  case OPT_fail_on_warnings:
    FailsOnWarnings = true;
    break;
  case OPT_fix:
    Fixes = true;
    break;
  case OPT_no_cache:
    UsesCache = false;
    break;
  case OPT_config:
    break;
  case OPT_sarif:
    return takePath(Option, SarifPath);
  case OPT_code_quality:
    return takePath(Option, CodeQualityPath);
  case OPT_baseline:
    return takePath(Option, BaselinePath);
  case OPT_write_baseline:
    return takePath(Option, NewBaselinePath);
  case OPT_cache_dir:
    return takePath(Option, CacheFolder);
  case OPT_shard:
    return takeShard(Value, Part);
  case OPT_compile_commands:
    return project::readCompileCommands(Value.str()).moveInto(Around.Commands);
  case OPT_jobs:
    return parseNumber("-j", Value, 1, Jobs);
  case OPT_max_variants:
    return parseNumber("--max-variants", Value, 1, MaxVariants);
  case OPT_timeout:
    return parseNumber("--timeout", Value, 1, Seconds);
  case OPT_npu_arch:
    return driver::parseArchitecture(Value).moveInto(Around.Chip);
  case OPT_npu_soc:
    return driver::parseSoc(Value).moveInto(Around.Chip);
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
    Around.Libraries.push_back(Value.str());
    append_range(Around.IncludeFolders, includeFoldersOf(Value.str()));
    append_range(Flags, Words);
    break;
  case OPT_include_file:
    Around.ForcedHeaders.push_back(Value.str());
    append_range(Flags, Words);
    break;
  case OPT_I:
  case OPT_isystem:
    Around.IncludeFolders.push_back(Value.str());
    [[fallthrough]];
  default:
    append_range(Flags, Words);
  }
  return Error::success();
}

Expected<std::vector<std::string>>
CheckOptions::configure(ArrayRef<std::string> Arguments, unsigned Visible) {
  Expected<std::vector<ParsedOption>> Parsed =
      options::parse(Arguments, Visible);
  if (!Parsed)
    return Parsed.takeError();
  CheckOptions Typed;
  std::string Path;
  for (const ParsedOption &Option : *Parsed) {
    if (Option.Id == OPT_INPUT || Option.Id == OPT_end_of_options)
      cantFail(Typed.take(Option));
    if (Error Failure =
            Option.Id == OPT_config ? takePath(Option, Path) : Error::success())
      return Failure;
  }
  if (Error Failure = Path.empty()
                          ? findConfiguration(Typed.Paths).moveInto(Path)
                          : Error::success())
    return Failure;
  if (Error Failure = Path.empty()
                          ? Error::success()
                          : Configuration::read(Path).moveInto(Configured))
    return Failure;
  std::vector<std::string> All = Configured.Arguments;
  append_range(All, Arguments);
  return All;
}

Error CheckOptions::finish() {
  for (const char *Variable : {"CPATH", "CPLUS_INCLUDE_PATH"})
    for (StringRef Folder : split(std::getenv(Variable), ':'))
      if (!Folder.empty())
        Around.IncludeFolders.push_back(Folder.str());
  // A file that is passed alone may belong to the folder that we are in.
  for (const std::string &Given : Paths)
    if (const std::string Path = project::normalised(Given);
        sys::fs::is_directory(Path))
      Around.Folders.push_back(Path);
  if (const std::string Here = project::normalised("."); Here != "/")
    Around.Folders.push_back(Here);
  llvm::sort(Around.Folders);

  // Better to refuse a flag once than with every kernel.
  std::vector<std::string> Trial = Flags;
  Trial.push_back(spell(OPT_npu_arch, firstProductWith(Feature::Simt).Name));
  return driver::CommandLine::parse(Trial).takeError();
}

Expected<CheckOptions> CheckOptions::parse(ArrayRef<std::string> Arguments) {
  CheckOptions Options;
  Expected<std::vector<std::string>> All =
      Options.configure(Arguments, Check | CheckVariant);
  if (!All)
    return All.takeError();
  for (const ParsedOption &Option :
       cantFail(options::parse(*All, Check | CheckVariant)))
    if (Error Failure = Options.take(Option))
      return Failure;

  if (Error Failure = Options.finish())
    return Failure;
  if (Options.Paths.empty() && !Options.WantsHelp)
    return createStringError("which kernels? For example: ascc check .");
  return Options;
}
