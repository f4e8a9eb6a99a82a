//===- Configuration.cpp - A repository's .ascc.yaml ----------------------===//

#include "ascc/Check/Configuration.h"
#include "ascc/Findings/Rule.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Repository.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/YAMLTraits.h"
#include <fnmatch.h>
#include <map>

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

namespace {

enum class RuleSetting : uint8_t { Off, On, Warning, Error };

/// The file's keys.
struct Contents {
  std::map<std::string, RuleSetting> Rules;
  std::vector<std::string> Exclude, Include, Libraries, Define;
  std::string Baseline;
  bool FailOnWarnings = false, AllowUnchecked = false;
};

} // namespace

LLVM_YAML_IS_STRING_MAP(RuleSetting)

template <> struct yaml::ScalarEnumerationTraits<RuleSetting> {
  static void enumeration(IO &File, RuleSetting &Value) {
    File.enumCase(Value, "off", RuleSetting::Off);
    File.enumCase(Value, "on", RuleSetting::On);
    File.enumCase(Value, "warning", RuleSetting::Warning);
    File.enumCase(Value, "error", RuleSetting::Error);
  }
};

template <> struct yaml::MappingTraits<Contents> {
  static void mapping(IO &File, Contents &Into) {
    File.mapOptional("rules", Into.Rules);
    File.mapOptional("exclude", Into.Exclude);
    File.mapOptional("include", Into.Include);
    File.mapOptional("libraries", Into.Libraries);
    File.mapOptional("define", Into.Define);
    File.mapOptional("baseline", Into.Baseline);
    File.mapOptional("fail-on-warnings", Into.FailOnWarnings);
    File.mapOptional("allow-unchecked", Into.AllowUnchecked);
  }
};

static Expected<Contents> parse(const std::string &Path) {
  // The parser recurses.
  constexpr size_t MaxBytes = 64 * 1024, MaxBrackets = 1000;
  project::Problems Unread;
  const std::string Text = project::readText(Path, Unread);
  if (!Unread.empty())
    return createStringError(*Unread.begin());
  if (Text.size() > MaxBytes || count_if(Text, [](char C) {
                                  return C == '[' || C == '{';
                                }) > ssize_t(MaxBrackets))
    return createStringError(Path +
                             ": it has more than 64 KB or 1000 brackets");

  std::string Problem;
  auto Note = [](const SMDiagnostic &D, void *First) {
    if (auto &Into = *static_cast<std::string *>(First); Into.empty())
      Into = ascc::concat(D.getLineNo(), ": ", D.getMessage(), " in '",
                          D.getLineContents().trim(), "'");
  };
  Contents Read;
  yaml::Input File(Text, /*Ctxt=*/nullptr, Note, &Problem);
  File >> Read;
  if (File.error())
    return createStringError(Path + ":" + Problem);
  return Read;
}

Expected<Configuration> Configuration::read(const std::string &Path) {
  Expected<Contents> Read = parse(Path);
  if (!Read)
    return Read.takeError();
  Configuration Made{.Folder = project::normalised(Path + "/.."),
                     .Excluded = Read->Exclude};
  std::vector<std::string> &Arguments = Made.Arguments;
  for (const auto &[Key, Setting] : Read->Rules) {
    StringRef Name = Key;
    Name.consume_front("ascc-");
    if (!findRule(Name))
      return createStringError(Path + ": there is no rule '" + Key +
                               "'; 'ascc --help' lists them");
    Arguments.push_back(ascc::concat(
        Setting == RuleSetting::Off ? "-Wno-ascc-" : "-Wascc-", Name));
    if (Setting == RuleSetting::Warning || Setting == RuleSetting::Error)
      Arguments.push_back(ascc::concat(
          Setting == RuleSetting::Error ? "-Werror=ascc-" : "-Wno-error=ascc-",
          Name));
  }
  for (const auto &[Option, Folders] :
       {std::pair("-I", Read->Include), {"--with=", Read->Libraries}}) {
    for (const std::string &Folder : Folders) {
      const std::string Whole = project::resolved(Folder, Made.Folder);
      if (!sys::fs::is_directory(Whole))
        return createStringError(Path + ": there is no folder '" + Folder +
                                 "'");
      Arguments.push_back(Option + Whole);
    }
  }
  for (const std::string &Macro : Read->Define)
    Arguments.insert(Arguments.end(), {"-D", Macro});
  if (!Read->Baseline.empty())
    Arguments.push_back("--baseline=" +
                        project::resolved(Read->Baseline, Made.Folder));
  if (Read->FailOnWarnings)
    Arguments.emplace_back("--fail-on-warnings");
  if (Read->AllowUnchecked)
    Arguments.emplace_back("--allow-unchecked");
  return Made;
}

bool Configuration::excludes(StringRef Path) const {
  if (!Path.consume_front(Folder + "/"))
    return false;
  const std::string Inside = ("/" + Path).str();
  return any_of(Excluded, [&](StringRef Pattern) {
    // As in .gitignore, a name without a folder matches at any depth.
    Pattern = Pattern.rtrim('/');
    const bool IsAnywhere =
        Pattern.consume_front("**/") || !Pattern.contains('/');
    Pattern.consume_front("./");
    const std::string Whole =
        ascc::concat(IsAnywhere ? "*/" : "/", Pattern.ltrim('/'));
    return fnmatch(Whole.c_str(), Inside.c_str(), FNM_LEADING_DIR) == 0;
  });
}

Expected<std::string> check::findConfiguration(ArrayRef<std::string> Paths) {
  std::string Found;
  for (const std::string &Path : Paths) {
    const std::string Top = project::topOf(Path);
    const std::string File = ascc::concat(Top, "/", project::ConfigurationName);
    const std::string Own = !Top.empty() && sys::fs::exists(File) ? File : "";
    if (&Path != Paths.begin() && Own != Found)
      return createStringError(
          "'" + Paths.front() + "' and '" + Path + "' do not have the same " +
          project::ConfigurationName +
          "; check them one by one, or name a file with --config");
    Found = Own;
  }
  return Found;
}
