//===- PluginOptions.cpp - The plugin's arguments -------------------------===//

#include "ascc/Frontend/PluginOptions.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "ascc/Target/Chips.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <dlfcn.h>

using namespace ascc;
using namespace llvm;

bool PluginOptions::claims(StringRef File) const {
  return ClaimsEveryFile || File.ends_with(".asc") ||
         is_contained(Sources, File) ||
         (!is_contained(PlainSources, File) && project::isSourceFile(File) &&
          project::isKernelSource(File, project::contentsOf(File)));
}

static Error applyWarning(RuleSettings &Rules, StringRef Argument) {
  static constexpr std::pair<StringRef, RuleSettings::Choice> Prefixes[] = {
      {"Wascc-", RuleSettings::On},
      {"Wno-ascc-", RuleSettings::Off},
      {"Werror=ascc-", RuleSettings::AsError},
      {"Wno-error=ascc-", RuleSettings::NeverError}};
  for (auto [Prefix, Choice] : Prefixes) {
    if (!Argument.consume_front(Prefix))
      continue;
    std::optional<Rule> Named = findRule(Argument);
    if (!Named)
      return createStringError("there is no rule 'ascc-" + Argument + "'");
    Rules.set(*Named, Choice);
    return Error::success();
  }
  return createStringError("unknown argument '" + Argument +
                           "' to the ascc plugin");
}

static Error apply(PluginOptions &Options, StringRef Argument) {
  auto [Name, Value] = Argument.split('=');
  uint64_t Number = 0;
  const bool IsNumber = to_integer(Value, Number);
  if (Name == "arch" || Name == "product") {
    Options.ClaimsEveryFile |= Name == "arch";
    Options.Target.Chip = findProduct(Value);
    if (!Options.Target.Chip)
      Options.Target.Chip = findProductBySoc(Value);
    if (!Options.Target.Chip)
      return createStringError("unknown architecture '" + Value +
                               "'; the choices are " + listProducts());
  } else if (Name == "source") {
    Options.Sources.push_back(Value.str());
  } else if (Name == "sarif" && !Value.empty()) {
    Options.SarifPath = Value;
  } else if (Name == "plain") {
    Options.PlainSources.push_back(Value.str());
  } else if (Name == "preprocess-as") {
    Options.Preprocessed = Value == "cube"   ? View::Cube
                           : Value == "host" ? View::Host
                                             : View::Vector;
  } else if (Argument == "summary") {
    Options.Summarises = true;
  } else if (Name == "included-by") {
    Options.IncludedBy = Value;
  } else if (Name == "template-input") {
    Options.TemplateInput = Value;
  } else if (Name == "instances" && IsNumber) {
    Options.Instances = Number;
  } else if (Name == "key" && IsNumber) {
    Options.TilingKeys.push_back(int64_t(Number));
  } else if (Name == "skip-key" && IsNumber) {
    Options.SkippedKeys.push_back(int64_t(Number));
  } else if (Argument == "res-usage") {
    Options.PrintsUsage = true;
  } else if (Argument == "show-core=cube" || Argument == "show-core=vector") {
    Options.ShowsCube = Value == "cube";
  } else if (Argument == "remarks") {
    Options.Explains = true;
  } else if (const auto *Flag = find_if(
                 AllTargetFlags,
                 [&](auto &F) { return Argument == StringRef(F.Argument); });
             Flag != std::end(AllTargetFlags)) {
    Options.Target.Flags |= Flag->Flag;
  } else {
    return applyWarning(Options.Rules, Argument);
  }
  return Error::success();
}

Expected<PluginOptions> PluginOptions::parse(ArrayRef<std::string> Arguments) {
  PluginOptions Options;
  // clang-tidy and clangd strip a plugin's arguments from the command line.
  SmallVector<StringRef> All;
  SplitString(std::getenv("ASCC_PLUGIN_ARGS"), All);
  append_range(All, Arguments);
  for (StringRef Argument : All)
    if (Error Failure = apply(Options, Argument))
      return Failure;
  if (Options.Target.has(abi::PureSimt) &&
      !Options.Target.Chip->has(Feature::Simt))
    return createStringError(
        concat("SIMT needs dav-3510, but the architecture is ",
               Options.Target.Chip->Name, tagOf(Rule::ArchSupport)));
  return Options;
}

std::string ascc::findIncludeRoot() {
  Dl_info Library = {};
  dladdr(reinterpret_cast<void *>(&findIncludeRoot), &Library);
  SmallString<128> Path;
  if (sys::fs::real_path(Library.dli_fname, Path))
    return {};
  return (sys::path::parent_path(sys::path::parent_path(Path)) + "/include")
      .str();
}
