//===- Baseline.cpp - The findings that a team knows of -------------------===//

#include "ascc/Check/Baseline.h"
#include "llvm/Support/FileSystem.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

/// Users store these files. A later ascc has to read every earlier version.
static constexpr int64_t Version = 1;

bool check::fromJSON(const json::Value &Value, BaselineEntry &E,
                     json::Path At) {
  json::ObjectMapper Fields(Value, At);
  std::string Level;
  if (!Fields || !Fields.map("file", E.Finding.File) ||
      !Fields.map("rule", E.Finding.Rule) ||
      !Fields.map("function", E.Finding.Function) ||
      !Fields.map("statement", E.Finding.Statement) ||
      !Fields.map("level", Level) || !Fields.map("kernel", E.Kernel))
    return false;
  E.IsError = Level == "error";
  return true;
}

Expected<Baseline> Baseline::open(const CheckOptions &Options) {
  Baseline Made(Options);
  Made.IsWritten = !Options.NewBaselinePath.empty();
  const std::string &Path =
      Made.IsWritten ? Options.NewBaselinePath : Options.BaselinePath;
  if (Path.empty())
    return Made;

  project::Problems Unread;
  const json::Value Parsed = project::readJson(Path, Unread);
  json::Path::Root Where("the baseline");
  json::ObjectMapper Fields(Parsed, Where);
  int64_t Own = 0;
  const bool HasVersion = Fields && Fields.map("version", Own) && Own >= 1;
  if (HasVersion && Own > Version)
    return createStringError(
        ascc::concat(Path, ": it is a baseline of version ", Own,
                     ", and this ascc knows only version ", Version));
  if (HasVersion && Fields.map("findings", Made.Unmatched))
    return Made;
  const std::string Why = toString(Where.getError());
  Made.Unmatched.clear();
  // A file that is no baseline, as after a bad merge, is written anew.
  if (Made.IsWritten)
    return Made;
  return createStringError(Unread.empty() ? Path + ": it is no baseline: " + Why
                                          : *Unread.begin());
}

bool Baseline::isKnown(const sarif::Result &Finding,
                       const std::string &Kernel) {
  const auto [Decision, IsNew] =
      Decided.try_emplace({keyOf(Finding), Finding.Level});
  if (!IsNew || (!IsWritten && Unmatched.empty()))
    return Decision->second;
  const Entry Now{Names.identify(Finding, Kernel),
                  Finding.Level == sarif::ResultLevel::Error,
                  json::fixUTF8(Names.relative(Kernel))};
  // A warning that has become an error is news, and the reverse is not.
  for (const bool IsError : {Now.IsError, true}) {
    const auto Same = find_if(Unmatched, [&](const Entry &Old) {
      return Old.Finding == Now.Finding && Old.IsError == IsError;
    });
    if (Same != Unmatched.end() && !std::exchange(Decision->second, true))
      Unmatched.erase(Same);
  }
  Found.push_back(Now);
  return Decision->second |= IsWritten;
}

void Baseline::apply(Verdict &V) {
  // Of two equal statements, the first is taken for the old one.
  std::vector<sarif::Result> ByPlace = V.Findings;
  std::ranges::sort(ByPlace, {}, keyOf);
  for (const sarif::Result &Finding : ByPlace)
    isKnown(Finding, V.File);
  V.Known =
      int64_t(std::erase_if(V.Findings, [&](const sarif::Result &Finding) {
        return isKnown(Finding, V.File);
      }));
  if (V.Unchecked.Kind == Status::Clean)
    CheckedKernels.insert(Names.relative(V.File));
}

std::string Baseline::write() const {
  std::vector<Entry> All = Found;
  for (const Entry &Old : Unmatched)
    if (!CheckedKernels.contains(Old.Kernel) &&
        sys::fs::exists(Names.Folder + "/" + Old.Kernel))
      All.push_back(Old);
  std::ranges::sort(All, {}, [](const Entry &E) {
    return std::tie(E.Finding, E.IsError, E.Kernel);
  });

  std::string Text;
  raw_string_ostream Stream(Text);
  json::OStream Out(Stream, /*IndentSize=*/2);
  Out.object([&] {
    Out.attribute("version", Version);
    Out.attributeArray("findings", [&] {
      for (const auto &[Finding, IsError, Kernel] : All)
        Out.value(json::Object{{"file", Finding.File},
                               {"rule", Finding.Rule},
                               {"function", Finding.Function},
                               {"statement", Finding.Statement},
                               {"level", IsError ? "error" : "warning"},
                               {"kernel", Kernel}});
    });
  });
  return Text + '\n';
}
