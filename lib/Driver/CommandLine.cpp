//===- CommandLine.cpp - From the vendor's flags to Clang's ---------------===//

#include "ascc/Driver/CommandLine.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Support/Installation.h"
#include "ascc/Target/Chips.h"
#include <algorithm>

using namespace ascc;
using namespace ascc::driver;
using std::string_view;

static bool isOneOf(string_view Text, std::initializer_list<string_view> Set) {
  return std::find(Set.begin(), Set.end(), Text) != Set.end();
}

static bool consume(string_view &Text, string_view Prefix) {
  if (Text.substr(0, Prefix.size()) != Prefix)
    return false;
  Text.remove_prefix(Prefix.size());
  return true;
}

/// Clang's options whose value is the next argument, and so is no input.
static bool takesSeparateValue(string_view Flag) {
  return isOneOf(Flag, {"-o",
                        "-I",
                        "-D",
                        "-U",
                        "-L",
                        "-l",
                        "-B",
                        "-T",
                        "-u",
                        "-z",
                        "-e",
                        "-MF",
                        "-MT",
                        "-MQ",
                        "-MJ",
                        "-include",
                        "-include-pch",
                        "-imacros",
                        "-isystem",
                        "-iquote",
                        "-idirafter",
                        "-isysroot",
                        "-iprefix",
                        "-ivfsoverlay",
                        "-Xclang",
                        "-Xlinker",
                        "-Xassembler",
                        "-Xpreprocessor",
                        "-mllvm",
                        "-target",
                        "--sysroot",
                        "--param",
                        "--output",
                        "-resource-dir",
                        "--serialize-diagnostics"});
}

bool CommandLine::takeVendorFlag(string_view Flag) {
  for (const TargetFlagInfo &Info : AllTargetFlags) {
    if (Flag == Info.DriverFlag) {
      Target.Flags |= Info.Flag;
      return true;
    }
  }
  if (consume(Flag, "--npu-arch=")) {
    ByArchitecture = findProduct(Flag);
    if (!ByArchitecture)
      throw UsageError(concat("unknown --npu-arch '", Flag,
                              "'; the choices are ", listProducts()));
  } else if (consume(Flag, "--npu-soc=")) {
    Soc = Flag;
  } else if (isOneOf(Flag, {"--cce-auto-sync", "--cce-auto-sync=on"})) {
    Target.Flags &= ~abi::NoAutoSync;
  } else if (consume(Flag, "--cce-auto-sync=")) {
    throw UsageError(
        concat("--cce-auto-sync is 'on' or 'off', not '", Flag, "'"));
  } else if (consume(Flag, "--cce-auto-sync-log=")) {
    Warnings.emplace_back(
        "--cce-auto-sync-log writes no log: ascc models automatic "
        "synchronisation without inserting any");
  } else if (consume(Flag, "--run-mode=")) {
    if (!isOneOf(Flag, {"npu", "cpu", "sim"}))
      throw UsageError(
          concat("--run-mode is 'npu', 'cpu' or 'sim', not '", Flag, "'"));
    IsCpuMode = Flag == "cpu";
  } else if (Flag == "--cce-res-usage") {
    PluginArguments.emplace_back("res-usage");
  } else if (consume(Flag, "--sarif=")) {
    PluginArguments.push_back(concat("sarif=", Flag));
    WritesSarif = true;
  } else if (Flag == "--asc-cacheable") {
    IsForCache = true;
  } else if (consume(Flag, "--show-core=")) {
    if (!isOneOf(Flag, {"cube", "vector"}))
      throw UsageError(
          concat("--show-core is 'cube' or 'vector', not '", Flag, "'"));
    PluginArguments.push_back(concat("show-core=", Flag));
  } else if (Flag == "-Rascc") {
    PluginArguments.emplace_back("remarks");
  } else if (isOneOf(Flag, {"-dc", "-lib", "--cce-build-static-lib"})) {
    // Device code is always relocatable here.
    Passed.emplace_back(Flag == "-dc" ? "-c" : "--emit-static-lib");
    Links = false;
  } else if (string_view Rest = Flag; consume(Rest, "-Wascc-") ||
                                      consume(Rest, "-Wno-ascc-") ||
                                      consume(Rest, "-Werror=ascc-") ||
                                      consume(Rest, "-Wno-error=ascc-")) {
    if (!findRule(Rest))
      throw UsageError(concat("there is no rule 'ascc-", Rest,
                              "'; 'ascc --help' lists them"));
    PluginArguments.emplace_back(Flag.substr(1));
  } else {
    // These tune the device's code and change no result.
    return consume(Flag, "--cce-simd-vf-fusion") ||
           Flag == "--cce-no-dcache-flush";
  }
  return true;
}

void CommandLine::takeInput(const std::string &File) {
  bool HasSuffix =
      File.size() > 4 && File.compare(File.size() - 4, 4, ".asc") == 0;
  HasInput = true;
  bool IsNamed = Language == "asc" || (IsForCache && Language == "c++");
  AscendInputs += HasSuffix || IsNamed;
  if (!HasSuffix && Language == "none") {
    string_view Suffix = string_view(File).substr(File.rfind('.') + 1);
    Detects += isOneOf(Suffix, {"cpp", "cc", "cxx"});
  }
  if (IsNamed)
    PluginArguments.push_back("source=" + File);
  else if (Language == "c++")
    PluginArguments.push_back("plain=" + File);
  std::string Wanted =
      Language == "asc" || (HasSuffix && Language == "none") ? "c++" : Language;
  if (std::exchange(ClangLanguage, Wanted) != Wanted)
    Passed.push_back("-x" + Wanted);
  Passed.push_back(File);
}

CommandLine::CommandLine(const std::vector<std::string> &Arguments) {
  for (auto Next = Arguments.begin(); Next != Arguments.end();) {
    std::string Argument = *Next++;
    auto Value = [&]() -> const std::string & {
      if (Next == Arguments.end())
        throw UsageError(concat("'", Argument, "' needs a value"));
      return *Next++;
    };
    if (isOneOf(Argument, {"--npu-arch", "--npu-soc", "--run-mode"}))
      Argument += "=" + Value();

    if (string_view Name = Argument; consume(Name, "-x")) {
      Language = Name.empty() ? Value() : std::string(Name);
    } else if (takesSeparateValue(Argument)) {
      Passed.insert(Passed.end(), {Argument, Value()});
      if (Argument == "-o")
        Output = Passed.back();
    } else if (isOneOf(Argument, {"--help", "-help", "-h"})) {
      WantsHelp = true;
    } else if (Argument == "--version") {
      WantsVersion = true;
    } else if (Argument == "--print-prefix") {
      WantsPrefix = true;
    } else if (Argument.size() < 2 || Argument.front() != '-') {
      takeInput(Argument);
    } else if (consume(Name, "-save-temps") || consume(Name, "--save-temps")) {
      throw UsageError(
          "-save-temps would skip ascc's passes; use -E, -S or -emit-llvm");
    } else if (!takeVendorFlag(Argument)) {
      Preprocesses |= isOneOf(Argument, {"-E", "-M", "-MM"});
      Links &= !Preprocesses && !isOneOf(Argument, {"-c", "-S", "-fsyntax-only",
                                                    "-r", "--analyze"});
      Passed.push_back(Argument);
    }
  }

  if (IsCpuMode)
    Passed.insert(Passed.begin(), "-DASCENDC_CPU_DEBUG=1");
  if (WritesSarif && (AscendInputs ? AscendInputs : Detects) != 1)
    throw UsageError("--sarif takes exactly one Ascend C file");
  if (ByArchitecture || Soc)
    Target.Chip = ByArchitecture ? ByArchitecture : findProductBySoc(*Soc);
  if (!Target.Chip)
    throw UsageError(describeUnknownChip(*Soc));
  if (Target.has(abi::PureSimt) && !Target.Chip->has(Feature::Simt))
    throw UsageError(concat("--enable-simt needs --npu-arch=dav-3510, not ",
                            Target.Chip->Name, tagOf(Rule::ArchSupport)));
}

std::vector<std::string> driver::includeFlags(const std::string &IncludeRoot) {
  std::vector<std::string> Flags;
  for (string_view Folder : IncludeFolders)
    if (std::string Path = concat(IncludeRoot, Folder);
        Path != SystemIncludeFolder)
      Flags.insert(Flags.end(), {"-isystem", Path});
  return Flags;
}

std::vector<std::string> CommandLine::pluginArguments() const {
  std::vector<std::string> All = {concat("product=", Target.Chip->Name)};
  for (const TargetFlagInfo &Info : AllTargetFlags)
    if (Target.has(Info.Flag))
      All.emplace_back(Info.Argument);
  All.insert(All.end(), PluginArguments.begin(), PluginArguments.end());
  return All;
}

std::vector<std::string> CommandLine::forClang(const std::string &Root) const {
  // A command that only links has no use for the first group. ASCC_CLANG may
  // name plain 'clang'.
  std::vector<std::string> All = {
      "--driver-mode=g++", "--start-no-unused-arguments", "-O2",
      "-Wno-sarif-format-unstable", "-fplugin=" + Root + "/lib/libascc.so"};
  for (const std::string &Argument : pluginArguments())
    All.push_back("-fplugin-arg-ascc-" + Argument);
  for (std::string &Flag : includeFlags(Root + "/include"))
    All.push_back(std::move(Flag));
  All.emplace_back("--end-no-unused-arguments");

  All.insert(All.end(), Passed.begin(), Passed.end());
  // A comment can silence a rule.
  if (printsAllViews())
    All.insert(All.end(), {"-C", "-o", "-"});
  if (Links && HasInput)
    All.insert(All.end(),
               {"-L" + Root + "/lib", "-L" + Root + "/lib/ascc", "-lascc_rt",
                "-Xlinker", "-rpath", "-Xlinker", Root + "/lib"});
  return All;
}
