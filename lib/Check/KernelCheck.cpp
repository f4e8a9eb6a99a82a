//===- KernelCheck.cpp - Which variants of a kernel to compile ------------===//

#include "KernelCheck.h"
#include "ascc/Check/Builds.h"
#include "ascc/Options/Options.h"
#include "ascc/Support/Sample.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace ascc::check;
using namespace ascc::options;
using llvm::StringRef;
using project::Macros;

KernelCheck::KernelCheck(std::string File, const CheckOptions &Options)
    : Options(Options) {
  Result.File = std::move(File);
  Project = chooseBuilds(Options, Result);
  ByBuild.resize(Project.Builds.size());
  if (Project.Builds.empty())
    return;
  const project::Build &First = Project.Builds.front();
  IsCompiledPerKey =
      !Options.Defined.count("TILING_KEY_VAR") &&
      project::closureOf(Result.File,
                         First.searchPath(Result.File, Options.Around))
          .mentions("TILING_KEY_VAR");
  if (!First.HostFramework.empty())
    Result.Comments.push_back("its host code needs " + First.HostFramework +
                              ", and was left out");
}

bool KernelCheck::isWanted(int64_t Key) const {
  return Options.TilingKeys.empty() ||
         llvm::is_contained(Options.TilingKeys, Key);
}

std::vector<std::string> KernelCheck::flagsFor(const Job &J) const {
  const project::Build &B = Project.Builds[J.Build];
  std::vector<std::string> Flags = B.Flags;
  Flags.push_back(spell(OPT_npu_arch, B.Chip->Name));
  llvm::append_range(Flags, project::flagsOf(B.Types[J.Row]));
  if (J.Key)
    Flags.push_back(concat("-DTILING_KEY_VAR=", uint64_t(*J.Key), "UL"));
  llvm::append_range(Flags, Options.Flags);
  llvm::append_range(Flags, B.searchFlags());
  if (!B.HostFramework.empty())
    Flags.push_back(spell(OPT_without_host_code));

  Flags.push_back(spell(OPT_instances, concat(Options.MaxVariants)));
  Flags.push_back(spell(OPT_template_input, Options.TemplateInput));
  for (int64_t Key : Project.keysOfOtherTypes(B.Types[J.Row]))
    Flags.push_back(spell(OPT_skip_key, concat(uint64_t(Key))));
  for (int64_t Key : Options.TilingKeys)
    Flags.push_back(spell(OPT_key, concat(uint64_t(Key))));
  return Flags;
}

std::string KernelCheck::describe(const Job &J) const {
  const project::Build &B = Project.Builds[J.Build];
  std::string Text = spell(OPT_npu_arch, B.Chip->Name);
  for (StringRef Flag : B.Flags)
    if (Flag.starts_with("--"))
      Text += concat(" ", Flag);
  for (const auto &[Name, Value] : B.Types[J.Row])
    if (ByBuild[J.Build].Used.count(Name))
      Text += concat(" -D", Name, "=", Value);
  return J.Key ? concat(Text, " --tiling-key=", uint64_t(*J.Key)) : Text;
}

/// Rows that differ only in macros that no compile has asked for are one.
void KernelCheck::planRows(size_t Build, std::vector<Job> &Next) {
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
  for (size_t Row = 0; Row < Types.size() && !Done.IsAbandoned; ++Row) {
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
void KernelCheck::planKeys(const Job &Unkeyed, std::vector<int64_t> Keys,
                           std::vector<Job> &Next) {
  llvm::erase_if(Keys, [&](int64_t Key) { return !isWanted(Key); });
  const std::vector<size_t> &Rows = ByBuild[Unkeyed.Build].Rows;
  size_t Count = std::min<size_t>(
      Keys.size(), llvm::divideCeil(Options.MaxVariants, Rows.size()));
  size_t Offset = llvm::find(Rows, Unkeyed.Row) - Rows.begin();
  for (size_t N = 0; N < Count; ++N)
    Next.push_back({Unkeyed.Build, Unkeyed.Row,
                    Keys[(N * Keys.size() / Count + Offset) % Keys.size()]});
  Result.Total += int64_t(Keys.size() - Count);
}

namespace {
/// From best to worst.
enum class Misfit : uint8_t {
  None,
  OtherError,
  Unsupported,
  NoKernel,
  MissingHeader
};
} // namespace

/// How badly a source fits the product that it was compiled for.
static Misfit misfitOf(const Compilation &Done) {
  if (!Done.Failure.empty())
    return Misfit::None;
  auto HasError = [&](std::optional<Rule> Broken) {
    return llvm::any_of(Done.Diagnostics, [&](const sarif::Result &D) {
      return D.Level == sarif::ResultLevel::Error && D.Meaning.Broken == Broken;
    });
  };
  return Done.lacksHeader()            ? Misfit::MissingHeader
         : HasError(Rule::ArchSupport) ? Misfit::Unsupported
         : HasError(std::nullopt)      ? Misfit::OtherError
         : !Done.Parsed.Checked && Done.Parsed.WhyNoInstance.empty()
             ? Misfit::NoKernel
             : Misfit::None;
}

bool KernelCheck::chooseProduct() {
  auto MisfitOf = [](const auto &Try) { return misfitOf(Try.second); };
  Tried.emplace_back(Project.Builds.front(), std::move(Round.begin()->second));
  Round.clear();
  // The builds for one product, as of several targets, stand side by side.
  std::vector<project::Build> &Others = Project.Alternatives;
  const auto Next = llvm::find_if(Others, [&](const project::Build &B) {
    return llvm::none_of(
        Tried, [&](const auto &Try) { return Try.first.Chip == B.Chip; });
  });
  if (MisfitOf(Tried.back()) != Misfit::None && Next != Others.end()) {
    Project.Builds.front() = *Next;
    return false;
  }

  auto &[Best, Done] = *std::ranges::min_element(Tried, {}, MisfitOf);
  if (&Best != &Tried.front().first) {
    llvm::erase_if(
        Others, [&](const project::Build &B) { return B.Chip != Best.Chip; });
    Project.Builds = Others;
  }
  Project.Builds.front() = Best;
  Others.clear();
  ByBuild.resize(Project.Builds.size());
  Result.Products = productsOf(Project.Builds);
  Result.Comments.emplace_back("no product is named");
  Round.emplace(Job{0, 0}, std::move(Done));
  return true;
}

std::vector<Job> KernelCheck::plan() {
  if (!Project.Alternatives.empty() && (Round.empty() || !chooseProduct())) {
    ByBuild.front().Rows = {0};
    return {{0, 0}};
  }
  std::vector<Job> Next;
  for (auto &[J, Done] : std::exchange(Round, {})) {
    Progress &OfBuild = ByBuild[J.Build];
    const Summary Parsed = Done.Parsed;
    OfBuild.Used.insert(Parsed.Macros.begin(), Parsed.Macros.end());
    if (!OfBuild.PerRow)
      OfBuild.PerRow = std::max<int64_t>(1, Parsed.Checked + Parsed.Skipped);
    if (IsCompiledPerKey && !J.Key && !Parsed.Keys.empty() &&
        !Done.lacksHeader()) {
      planKeys(J, Parsed.Keys, Next);
      continue;
    }
    OfBuild.IsAbandoned |= !Done.Failure.empty() || Done.lacksHeader();
    Result.Checked += merge(J, std::move(Done)) ? Parsed.Checked : 0;
    Result.Total += Parsed.Checked + Parsed.Skipped;
  }
  for (size_t Build = 0; Build < ByBuild.size(); ++Build)
    planRows(Build, Next);
  return Next;
}

bool KernelCheck::merge(const Job &J, Compilation Done) {
  if (!Done.Failure.empty()) {
    Result.limit({Status::NotAnalysed, Done.Failure});
    Result.IsRepeatable = false;
    return false;
  }
  const bool IsBlocked = Merger.addBlockingErrors(Done);
  const bool IsAnalysed = !IsBlocked && Done.Parsed.IsAnalysed;
  if (const std::vector<int64_t> &Keys = Done.Parsed.Keys;
      !Keys.empty() &&
      llvm::none_of(Keys, [&](int64_t Key) { return isWanted(Key); }))
    return false;
  if (const StringRef Unknown = "its calls of Hccl are unknown effects";
      IsAnalysed && Done.Parsed.UsesHccl &&
      !llvm::is_contained(Result.Comments, Unknown))
    Result.Comments.emplace_back(Unknown);
  Merger.addFindings(std::move(Done), Merged.size(), IsBlocked);
  Merged.push_back(J);
  return IsAnalysed;
}

Verdict KernelCheck::finish() && {
  for (const Progress &OfBuild : ByBuild)
    Result.Total += int64_t(OfBuild.RowsLeftOut) * OfBuild.PerRow;
  Merger.finish([&](size_t Number) { return describe(Merged[Number]); });
  if (!Result.Checked && Result.Unchecked.Kind == Status::Clean)
    Result.limit(
        {Status::NotConfigured, "no variant has a kernel with these flags"});
  Result.limitByUnread();
  if (!Options.Explains)
    Result.Remarks.clear();

  const bool IsSample = Result.Checked && Result.Checked < Result.Total;
  Result.Figures = {IsSample ? concat(Result.Checked, " of ", Result.Total)
                             : concat(Result.Checked),
                    concat(Result.Proved), concat(Result.LeftToRun)};
  if (Result.status() == Status::Clean && !Result.Proved && !Result.LeftToRun)
    Result.Comments.emplace(Result.Comments.begin(),
                            "it has no operation to check");
  return std::move(Result);
}
