//===- PluginOptions.cpp - The plugin's arguments -------------------------===//

#include "ascc/Frontend/PluginOptions.h"
#include "ascc/Options/Options.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "ascc/Target/Chips.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <dlfcn.h>

using namespace ascc;
using namespace ascc::options;
using namespace llvm;

bool PluginOptions::claims(StringRef File) const {
  return ClaimsEveryFile || File.ends_with(".asc") ||
         is_contained(Sources, File) ||
         (!is_contained(PlainSources, File) && project::isSourceFile(File) &&
          project::isKernelSource(File, project::contentsOf(File)));
}

static Error refuse(const ParsedOption &Option) {
  const StringRef Typed = Option.Words.front();
  return createStringError("unknown argument '" +
                           Typed.drop_front(PluginPrefix.size()) +
                           "' to the ascc plugin");
}

static Error setRule(RuleSettings &Rules, StringRef Name,
                     RuleSettings::Choice Choice) {
  std::optional<Rule> Named = findRule(Name);
  if (!Named)
    return createStringError("there is no rule 'ascc-" + Name + "'");
  Rules.set(*Named, Choice);
  return Error::success();
}

static Error setProduct(NpuTarget &Target, StringRef Name) {
  Target.Chip = findProduct(Name) ? findProduct(Name) : findProductBySoc(Name);
  if (!Target.Chip)
    return createStringError("unknown architecture '" + Name +
                             "'; the choices are " + listProducts());
  return Error::success();
}

static Error apply(PluginOptions &Options, const ParsedOption &Option) {
  const StringRef Value = Option.Value;
  if (std::optional<abi::TargetFlag> Flag = targetFlagOf(Option.Id)) {
    Options.Target.Flags |= *Flag;
    return Error::success();
  }
  uint64_t Number = 0;
  if (is_contained({OPT_instances, OPT_key, OPT_skip_key}, Option.Id) &&
      !to_integer(Value, Number))
    return refuse(Option);

  switch (Option.Id) {
  case OPT_arch:
    Options.ClaimsEveryFile = true;
    [[fallthrough]];
  case OPT_product:
    return setProduct(Options.Target, Value);
  case OPT_source:
    Options.Sources.push_back(Value.str());
    break;
  case OPT_plain:
    Options.PlainSources.push_back(Value.str());
    break;
  case OPT_auto_sync_on:
    Options.Target.Flags &= ~abi::NoAutoSync;
    break;
  case OPT_sanitizer:
    // The vendor's checks wait for this flag. Ours are always there.
    break;
  case OPT_rule_on:
    return setRule(Options.Rules, Value, RuleSettings::On);
  case OPT_rule_off:
    return setRule(Options.Rules, Value, RuleSettings::Off);
  case OPT_rule_as_error:
    return setRule(Options.Rules, Value, RuleSettings::AsError);
  case OPT_rule_never_error:
    return setRule(Options.Rules, Value, RuleSettings::NeverError);
  case OPT_remarks:
    Options.Explains = true;
    break;
  case OPT_res_usage:
    Options.PrintsUsage = true;
    break;
  case OPT_sarif:
    if (Value.empty())
      return refuse(Option);
    Options.SarifPath = Value;
    break;
  case OPT_show_core:
    if (Value != "cube" && Value != "vector")
      return refuse(Option);
    Options.ShowsCube = Value == "cube";
    break;
  case OPT_preprocess_as:
    Options.Preprocessed = Value == "cube"   ? View::Cube
                           : Value == "host" ? View::Host
                                             : View::Vector;
    break;
  case OPT_summary:
    Options.Summarises = true;
    break;
  case OPT_for_run:
    Options.IsForRun = true;
    for (const RuleInfo &Info : AllRules)
      if (Info.Id != Rule::NotModelled)
        Options.Rules.set(Info.Id, RuleSettings::Off);
    break;
  case OPT_for_python:
    Options.ExportsTo = Caller::Python;
    break;
  case OPT_with_launchers:
    Options.ExportsTo = Caller::Launchers;
    break;
  case OPT_included_by:
    Options.IncludedBy = Value;
    break;
  case OPT_last_folder:
    Options.LastFolders.push_back(Value.str());
    break;
  case OPT_tiling_file:
    Options.TilingFiles.push_back(Value.str());
    break;
  case OPT_without_host_code:
    Options.LeavesOutHostCode = true;
    break;
  case OPT_instances:
    Options.Instances = Number;
    break;
  case OPT_template_input:
    Options.TemplateInput = Value;
    break;
  case OPT_key:
    Options.TilingKeys.push_back(int64_t(Number));
    break;
  case OPT_skip_key:
    Options.SkippedKeys.push_back(int64_t(Number));
    break;
  default:
    return refuse(Option);
  }
  return Error::success();
}

Expected<PluginOptions> PluginOptions::parse(ArrayRef<std::string> Arguments) {
  // clang-tidy and clangd strip a plugin's arguments from the command line.
  SmallVector<StringRef> Bare;
  SplitString(std::getenv("ASCC_PLUGIN_ARGS"), Bare);
  append_range(Bare, Arguments);
  std::vector<std::string> Flags;
  for (StringRef Word : Bare)
    Flags.push_back(concat(PluginPrefix, Word));

  PluginOptions Options;
  for (const ParsedOption &Option : cantFail(options::parse(Flags, Plugin)))
    if (Error Failure = apply(Options, Option))
      return Failure;
  const Product &Chip = *Options.Target.Chip;
  if (Options.Target.has(abi::PureSimt) && !Chip.has(Feature::Simt))
    return createStringError(concat(
        "SIMT needs ", listProducts(productsWith(Feature::Simt)),
        ", but the architecture is ", Chip.Name, tagOf(Rule::ArchSupport)));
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
