//===- Kernel.cpp - The variants of one kernel file -----------------------===//

#include "ascc/Check/Kernel.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Options/Options.h"
#include "ascc/Support/Sample.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::check;
using namespace ascc::options;
using llvm::StringRef;
using project::Macros;

Kernel::Kernel(std::string File, const CheckOptions &Options)
    : Options(Options), Project(project::planFor(File)),
      IsCompiledPerKey(project::closureOf(File, Options.IncludeFolders)
                           .mentions("TILING_KEY_VAR") &&
                       !Options.Defined.count("TILING_KEY_VAR")) {
  Result.File = std::move(File);
  pin();
  ByBuild.resize(Project.Builds.size());
  for (const project::Build &B : Project.Builds)
    if (!StringRef(Result.Products).contains(concat(B.Chip->Architecture)))
      Result.Products +=
          concat(Result.Products.empty() ? "" : ",", B.Chip->Architecture);
  if (!Project.Builds.empty() && !Options.Chip)
    Result.UnknownProducts = Project.UnknownProducts;
}

void Kernel::pin() {
  std::vector<project::Build> &Builds = Project.Builds;
  if (Builds.empty())
    return noteGap(Status::NotConfigured,
                   concat("it is built only for ",
                          llvm::join(Project.UnknownProducts, ", "),
                          ", which ascc does not know"));
  if (Options.Chip && Project.IsGuess)
    Builds.front().Chip = Options.Chip;
  if (Options.Chip)
    llvm::erase_if(Builds, [&](auto &B) { return B.Chip != Options.Chip; });
  if (Builds.empty())
    return noteGap(Status::NotConfigured,
                   concat("it is not built for ", Options.Chip->Name));

  for (project::Build &B : Builds)
    project::pin(B.Types, Options.Defined);
}

Parse Kernel::run(const Job &J) const {
  const project::Build &B = Project.Builds[J.Build];
  std::vector<std::string> Flags = B.Flags;
  Flags.push_back(concat("--npu-arch=", B.Chip->Name));
  llvm::append_range(Flags, project::flagsOf(B.Types[J.Row]));
  if (J.Key)
    Flags.push_back(concat("-DTILING_KEY_VAR=", uint64_t(*J.Key), "UL"));
  llvm::append_range(Flags, Options.Flags);

  Flags.push_back(spell(OPT_instances, concat(Options.MaxVariants)));
  Flags.push_back(spell(OPT_template_input, Options.TemplateInput));
  for (int64_t Key : Project.keysOfOtherTypes(B.Types[J.Row]))
    Flags.push_back(spell(OPT_skip_key, concat(uint64_t(Key))));
  for (int64_t Key : Options.TilingKeys)
    Flags.push_back(spell(OPT_key, concat(uint64_t(Key))));
  return runCompiler(Result.File, std::move(Flags), Options.Seconds);
}

std::string Kernel::describe(const Job &J) const {
  const project::Build &B = Project.Builds[J.Build];
  std::string Text = concat("--npu-arch=", B.Chip->Name);
  for (StringRef Flag : B.Flags)
    if (Flag.starts_with("--"))
      Text += concat(" ", Flag);
  for (const auto &[Name, Value] : B.Types[J.Row])
    if (ByBuild[J.Build].Used.count(Name))
      Text += concat(" -D", Name, "=", Value);
  return J.Key ? concat(Text, " --tiling-key=", uint64_t(*J.Key)) : Text;
}

/// Rows that differ only in macros that no compile has asked for are one.
void Kernel::planRows(size_t Build, std::vector<Job> &Next) {
  Progress &Done = ByBuild[Build];
  const std::vector<Macros> &Types = Project.Builds[Build].Types;
  auto Relevant = [&](size_t Row) {
    std::vector<std::string> Values(1);
    for (int64_t Key : Project.keysOfOtherTypes(Types[Row]))
      Values[0] += concat(Key, " ");
    for (const auto &[Name, Value] : Types[Row])
      if (Done.Used.count(Name))
        Values.push_back(Value);
    return Values;
  };
  std::set<std::vector<std::string>> Known;
  for (size_t Row : Done.Rows)
    Known.insert(Relevant(Row));
  std::vector<std::vector<std::string>> Fresh;
  std::vector<size_t> Numbers;
  for (size_t Row = 0; Row < Types.size() && !Done.IsHopeless; ++Row) {
    if (!Known.insert(Relevant(Row)).second)
      continue;
    Fresh.push_back(Relevant(Row));
    Numbers.push_back(Row);
  }
  Done.RowsLeftOut = Fresh.size();
  for (size_t At : sample(Fresh, Options.MaxVariants - Done.Rows.size())) {
    Done.Rows.push_back(Numbers[At]);
    Next.push_back({Build, Numbers[At]});
    --Done.RowsLeftOut;
  }
}

/// The rows share the sample, and each takes other keys than the one before.
void Kernel::planKeys(const Job &Survey, const Summary &Facts,
                      std::vector<Job> &Next) {
  std::vector<int64_t> Keys = Facts.Keys;
  if (!Options.TilingKeys.empty())
    llvm::erase_if(Keys, [&](int64_t Key) {
      return !llvm::is_contained(Options.TilingKeys, Key);
    });
  const std::vector<size_t> &Rows = ByBuild[Survey.Build].Rows;
  size_t Count = std::min<size_t>(
      Keys.size(), llvm::divideCeil(Options.MaxVariants, Rows.size()));
  size_t Offset = llvm::find(Rows, Survey.Row) - Rows.begin();
  for (size_t N = 0; N < Count; ++N)
    Next.push_back({Survey.Build, Survey.Row,
                    Keys[(N * Keys.size() / Count + Offset) % Keys.size()]});
  Result.Total += int64_t(Keys.size() - Count);
}

std::vector<Job> Kernel::plan() {
  std::vector<Job> Next;
  for (auto &[J, Parsed] : std::exchange(Round, {})) {
    Progress &Done = ByBuild[J.Build];
    const Summary &Facts = Parsed.Facts;
    Done.Used.insert(Facts.Macros.begin(), Facts.Macros.end());
    if (!Done.PerRow)
      Done.PerRow = std::max<int64_t>(1, Facts.Checked + Facts.Skipped);
    if (IsCompiledPerKey && !J.Key && !Facts.Keys.empty() &&
        llvm::none_of(Parsed.Diagnostics, lacksHeader)) {
      planKeys(J, Facts, Next);
      continue;
    }
    Result.Checked += judge(J, Parsed) ? Facts.Checked : 0;
    Result.Total += Facts.Checked + Facts.Skipped;
  }
  for (size_t Build = 0; Build < ByBuild.size(); ++Build)
    planRows(Build, Next);
  return Next;
}

void Kernel::noteGap(Status Kind, std::string Reason, const Diagnostic *Cause) {
  if (Kind <= Result.Gap)
    return;
  Result.Gap = Kind;
  Result.Reason = std::move(Reason);
  Result.Cause = Cause ? std::optional(*Cause) : std::nullopt;
}

static StringRef firstQuoted(StringRef Message) {
  return Message.split('\'').second.split('\'').first;
}

/// In one line, for a plain C++ error.
static std::string explain(const Diagnostic &Error) {
  StringRef Name = firstQuoted(Error.Message);
  if (lacksHeader(Error))
    return concat("it includes '", Name, "', which is not in the project");
  if (Name.starts_with("DTYPE_") || Name.starts_with("ORIG_DTYPE_"))
    return concat("no OpDef under op_host gives ", Name, "; pass it with -D");
  if (StringRef(Error.Message).contains("no tiling struct is registered"))
    return "it uses GET_TILING_DATA, but registers no tiling struct";
  return concat(llvm::sys::path::filename(Error.Where.File), ":",
                Error.Where.Line, ": ",
                StringRef(Error.Message).split('\n').first);
}

/// Whether only the analysis reports this, which stops in front of an error.
static bool isFromAnalysis(const Diagnostic &D) {
  return llvm::any_of(
      std::array{Rule::Alignment, Rule::Bounds, Rule::Capacity,
                 Rule::CopyLength, Rule::FieldRange, Rule::FlagPairing,
                 Rule::Overlap, Rule::PipeHazard, Rule::QueueState},
      [&](Rule R) { return D.RuleId == concat("ascc-", infoOf(R).Name); });
}

void Kernel::addRemark(Diagnostic Remark) {
  const auto &[File, Line, Column] = Remark.Where;
  auto [Old, IsNew] = Remarks.try_emplace({File, Line, Column}, Remark);
  auto ProvedPart = [](const Diagnostic &D) {
    return StringRef(D.Message).split("proved: ").second.split(';').first;
  };
  auto Strength = [&](const Diagnostic &D) {
    return ProvedPart(D) == "nothing" ? 0 : 1 + ProvedPart(D).count(',');
  };
  if (!IsNew && isProof(Remark) &&
      (!isProof(Old->second) || Strength(Remark) < Strength(Old->second)))
    Old->second = std::move(Remark);
}

bool Kernel::judge(const Job &J, Parse &Parsed) {
  if (!Parsed.Failure.empty()) {
    ByBuild[J.Build].IsHopeless = true;
    noteGap(Status::NotAnalysed, Parsed.Failure);
    return false;
  }
  // What follows an unknown name is no guide to anything.
  bool IsComplete = true;
  for (const Diagnostic &D : Parsed.Diagnostics) {
    ByBuild[J.Build].IsHopeless |= lacksHeader(D);
    if (D.RuleId == "ascc-not-modelled") {
      noteGap(Status::NotModelled, "", &D);
      std::string Api = firstQuoted(D.Message).empty()
                            ? D.Message
                            : firstQuoted(D.Message).str();
      if (!llvm::is_contained(MissingApis, Api))
        MissingApis.push_back(Api);
      IsComplete = false;
    } else if (D.RuleId == "clang" && D.IsError) {
      noteGap(Status::NotConfigured, explain(D), &D);
      IsComplete = false;
    }
  }
  const std::vector<int64_t> &Keys = Parsed.Facts.Keys;
  if (!Keys.empty() && !Options.TilingKeys.empty() &&
      llvm::none_of(Options.TilingKeys,
                    [&](int64_t Key) { return llvm::is_contained(Keys, Key); }))
    return false;
  if (!IsComplete)
    llvm::erase_if(Parsed.Diagnostics, std::not_fn(isFromAnalysis));
  else if (!Parsed.Facts.Obstacle.empty())
    noteGap(Status::NotConfigured, Parsed.Facts.Obstacle);
  else if (!Parsed.Facts.IsAnalysed)
    noteGap(Status::NotAnalysed, "its errors keep the analysis from finishing");

  for (Diagnostic &D : Parsed.Diagnostics) {
    if (D.RuleId == "ascc-not-analysed") {
      noteGap(
          Status::NotAnalysed,
          StringRef(D.Message).split("because ").second.split(';').first.str(),
          &D);
      continue;
    }
    if (D.IsRemark) {
      addRemark(std::move(D));
      continue;
    }
    if (D.RuleId == "clang")
      continue;
    size_t At = llvm::find_if(Result.Findings,
                              [&](const Diagnostic &Old) {
                                return Old.identity() == D.identity();
                              }) -
                Result.Findings.begin();
    if (At == Seen.size()) {
      Result.Findings.push_back(std::move(D));
      Seen.emplace_back(J, 0);
    } else if (D.IsError && !Result.Findings[At].IsError) {
      Result.Findings[At] = std::move(D);
      Seen[At].first = J;
    }
    ++Seen[At].second;
  }
  return IsComplete && Parsed.Facts.IsAnalysed;
}

Verdict Kernel::finish() && {
  for (const Progress &Done : ByBuild)
    Result.Total += int64_t(Done.RowsLeftOut) * Done.PerRow;
  for (auto &[Place, Remark] : Remarks) {
    if (std::optional<bool> IsProved = isProof(Remark))
      ++(*IsProved ? Result.Proved : Result.LeftToRun);
    Result.Remarks.push_back(std::move(Remark));
  }
  if (!Result.Checked)
    noteGap(Result.Gap == Status::Clean ? Status::NotConfigured : Result.Gap,
            "no variant has a kernel with these flags");
  Result.Unread = Project.Unread;
  if (!Result.Unread.empty())
    noteGap(Status::NotConfigured,
            "a file of its project could not be read or understood");
  if (Result.Gap == Status::NotModelled) {
    constexpr size_t Shown = 4;
    Result.Reason =
        llvm::join(llvm::ArrayRef(MissingApis).take_front(Shown), ", ");
    if (MissingApis.size() > Shown)
      Result.Reason += concat(" and ", MissingApis.size() - Shown, " more");
  }
  for (auto [Finding, Where] : llvm::zip(Result.Findings, Seen))
    Finding.addNote(Result.File,
                    concat("found with ", describe(Where.first),
                           Where.second > 1
                               ? concat(", and in ", counted(Where.second - 1,
                                                             "other compile"))
                               : ""));
  return std::move(Result);
}
