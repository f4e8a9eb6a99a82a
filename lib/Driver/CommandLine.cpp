//===- CommandLine.cpp - From the vendor's flags to Clang's ---------------===//

#include "ascc/Driver/CommandLine.h"
#include "ascc/Findings/Rule.h"
#include "ascc/Support/Installation.h"
#include "ascc/Support/Libraries.h"
#include "ascc/Target/Chips.h"
#include "llvm/Support/FileSystem.h"

using namespace ascc;
using namespace ascc::driver;
using namespace ascc::options;
using namespace llvm;

Expected<const Product *> driver::parseArchitecture(StringRef Name) {
  if (const Product *Chip = findProduct(Name))
    return Chip;
  return createStringError("unknown --npu-arch '" + Name +
                           "'; the choices are " + listProducts());
}

Expected<const Product *> driver::parseSoc(StringRef Name) {
  if (const Product *Chip = findProductBySoc(Name))
    return Chip;
  return createStringError(describeUnknownChip(Name));
}

/// Refuses an option whose value is none of those that it takes.
static Error validate(const ParsedOption &Option) {
  const StringRef Value = Option.Value;
  auto Refuse = [&](const Twine &Choices) {
    return createStringError(Choices + ", not '" + Value + "'");
  };
  switch (Option.Id) {
  case OPT_auto_sync_other:
    return Refuse("--cce-auto-sync is 'on' or 'off'");
  case OPT_run_mode:
    if (!is_contained({"npu", "cpu", "sim"}, Value))
      return Refuse("--run-mode is 'npu', 'cpu' or 'sim'");
    break;
  case OPT_show_core:
    if (!is_contained({"cube", "vector"}, Value))
      return Refuse("--show-core is 'cube' or 'vector'");
    break;
  case OPT_rule_on:
  case OPT_rule_off:
  case OPT_rule_as_error:
  case OPT_rule_never_error:
    if (!findRule(Value))
      return createStringError("there is no rule 'ascc-" + Value +
                               "'; 'ascc --help' lists them");
    break;
  case OPT_with:
    if (!sys::fs::is_directory(Value))
      return Refuse("--with takes the folder of a library");
    break;
  case OPT_save_temps:
    return createStringError(
        "-save-temps would skip ascc's passes; use -E, -S or -emit-llvm");
  default:
    break;
  }
  return Error::success();
}

Error CommandLine::take(const ParsedOption &Option) {
  if (Error Failure = validate(Option))
    return Failure;
  const auto &[Id, Value, Words] = Option;
  if (std::string Spelled = spell(Id, Value);
      StringRef(Spelled).starts_with(PluginPrefix)) {
    IsSimt |= Id == OPT_simt;
    WritesSarif |= Id == OPT_sarif;
    PluginArguments.push_back(std::move(Spelled));
    return Error::success();
  }

  switch (Id) {
  case OPT_INPUT:
    takeInput(Value);
    break;
  case OPT_x:
    Language = Value;
    break;
  case OPT_npu_arch:
    return parseArchitecture(Value).moveInto(Chip);
  case OPT_npu_soc:
    Soc = Value;
    break;
  case OPT_run_mode:
    IsCpuMode = Value == "cpu";
    break;
  case OPT_with:
    Libraries.push_back(Value.str());
    break;
  case OPT_cacheable:
    IsForCache = true;
    break;
  case OPT_help:
    WantsHelp = true;
    break;
  case OPT_version:
    WantsVersion = true;
    break;
  case OPT_print_prefix:
    WantsPrefix = true;
    break;
  case OPT_auto_sync_log:
    Warnings.emplace_back("--cce-auto-sync-log writes no log: ascc models "
                          "automatic synchronisation without inserting any");
    break;
  case OPT_no_dcache_flush:
  case OPT_simd_vf_fusion:
    break;
  case OPT_dc:
  case OPT_lib:
    // Device code is always relocatable here.
    ClangArguments.emplace_back(Id == OPT_dc ? "-c" : "--emit-static-lib");
    Links = false;
    break;
  default:
    if (Id == OPT_o)
      Output = Value;
    Preprocesses |= is_contained({OPT_E, OPT_M, OPT_MM}, Id);
    Links &=
        !Preprocesses &&
        !is_contained({OPT_c, OPT_S, OPT_fsyntax_only, OPT_r, OPT_analyze}, Id);
    append_range(ClangArguments, Words);
  }
  return Error::success();
}

void CommandLine::takeInput(StringRef File) {
  const bool HasSuffix = File.ends_with(".asc");
  const bool IsNamed = Language == "asc" || (IsForCache && Language == "c++");
  HasInput = true;
  AscendInputs += HasSuffix || IsNamed;
  UndecidedInputs +=
      Language == "none" &&
      is_contained({"cpp", "cc", "cxx"}, File.rsplit('.').second);
  if (IsNamed || Language == "c++")
    PluginArguments.push_back(spell(IsNamed ? OPT_source : OPT_plain, File));
  const std::string Wanted =
      Language == "asc" || (HasSuffix && Language == "none") ? "c++" : Language;
  if (std::exchange(ClangLanguage, Wanted) != Wanted)
    ClangArguments.push_back("-x" + Wanted);
  ClangArguments.push_back(File.str());
}

/// Does what depends on several options, whatever their order.
Error CommandLine::finish() {
  if (IsCpuMode)
    ClangArguments.insert(ClangArguments.begin(), "-DASCENDC_CPU_DEBUG=1");
  // After the user's own folders, and before ascc's.
  for (const std::string &Library : Libraries)
    for (const std::string &Folder : includeFoldersOf(Library))
      ClangArguments.push_back("-I" + Folder);
  if (WritesSarif && (AscendInputs ? AscendInputs : UndecidedInputs) != 1)
    return createStringError("--sarif takes exactly one Ascend C file");
  if (!Chip && Soc)
    if (Error Failure = parseSoc(*Soc).moveInto(Chip))
      return Failure;
  if (!Chip)
    Chip = &defaultProduct();
  if (IsSimt && !Chip->has(Feature::Simt))
    return createStringError(concat(
        "--enable-simt needs --npu-arch=", firstProductWith(Feature::Simt).Name,
        ", not ", Chip->Name, tagOf(Rule::ArchSupport)));
  PluginArguments.insert(PluginArguments.begin(),
                         spell(OPT_product, Chip->Name));
  return Error::success();
}

Expected<CommandLine> CommandLine::parse(ArrayRef<std::string> Arguments) {
  Expected<std::vector<ParsedOption>> Parsed =
      options::parse(Arguments, Driver);
  if (!Parsed)
    return Parsed.takeError();
  CommandLine Command;
  for (const ParsedOption &Option : *Parsed)
    if (Error Failure = Command.take(Option))
      return Failure;
  if (Error Failure = Command.finish())
    return Failure;
  return Command;
}

std::vector<std::string> driver::includeFlags(const std::string &IncludeRoot) {
  std::vector<std::string> Flags;
  for (std::string_view Folder : IncludeFolders)
    if (std::string Path = concat(IncludeRoot, Folder);
        Path != SystemIncludeFolder)
      Flags.insert(Flags.end(), {"-isystem", Path});
  return Flags;
}

std::vector<std::string> CommandLine::forClang(const std::string &Root) const {
  // A command that only links has no use for the first group. ASCC_CLANG may
  // name plain 'clang'.
  std::vector<std::string> All = {
      "--driver-mode=g++", "--start-no-unused-arguments", "-O2",
      "-Wno-sarif-format-unstable", "-fplugin=" + Root + "/lib/libascc.so"};
  append_range(All, PluginArguments);
  append_range(All, includeFlags(Root + "/include"));
  All.emplace_back("--end-no-unused-arguments");

  append_range(All, ClangArguments);
  // A comment can silence a rule.
  if (printsAllViews())
    All.insert(All.end(), {"-C", "-o", "-"});
  if (Links && HasInput)
    All.insert(All.end(), {"-L" + Root + "/lib", "-L" + Root + "/lib/ascc",
                           "-lascc_rt", "-Wl,--push-state,--as-needed",
                           "-lascc_ophost", "-Wl,--pop-state", "-Xlinker",
                           "-rpath", "-Xlinker", Root + "/lib"});
  return All;
}
