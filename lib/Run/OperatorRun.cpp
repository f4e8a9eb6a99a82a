//===- OperatorRun.cpp - All cases of one kernel on one product -----------===//

#include "OperatorRun.h"
#include "Cases/Chooser.h"
#include "Oracles/Outputs.h"
#include "Trials.h"
#include "ascc/ABI/Embedding.h"
#include "ascc/Check/Builds.h"
#include "ascc/Support/OutputFile.h"
#include "ascc/Support/Sample.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using check::Status;

namespace {

class OperatorRun {
public:
  OperatorRun(const RunOptions &Options, const Environment &Env,
              const Operator &Op, Outcome &Into)
      : Options(Options), Env(Env), Op(Op), Into(Into), Judged(Into.Judged),
        Families(Env, Op, Judged.Unread), Runs(Env, Op, Into),
        Reference(Env, Op) {}

  void runAll();

private:
  /// The best that is known of a rule at one place.
  struct Failure {
    sarif::Result Finding;
    Case Smallest;
    bool MayBePrecondition = false;

    auto weight() const {
      return std::pair(Finding.Level, Smallest.Doubt.empty());
    }
  };

  bool isOver() const { return Runs.Code.isHopeless() || Runs.isOutOfTime(); }
  std::vector<size_t> signatures() const;
  Error runGivenCase();
  void runChosenCases();
  bool runSignature(size_t Signature);
  Trial count(const Case &C, Oracles Wanted);
  void record(Failure New, const Point *From, Oracles Wanted);
  void shrink(Failure &Found, Point At, Oracles Wanted);
  std::string commandFor(const Case &C) const;
  sarif::Result present(Failure Found) const;

  const RunOptions &Options;
  const Environment &Env;
  const Operator &Op;
  Outcome &Into;
  check::Verdict &Judged;
  FamilyFinder Families;
  Trials Runs;
  Golden Reference;
  MapVector<check::FindingKey, Failure, std::map<check::FindingKey, unsigned>>
      Failures;
  std::string FirstRefusal;
  /// Of the smallest case that has passed a limit.
  int64_t TooManyElements = INT64_MAX;
  /// Of the case whose profile is shown, which is the largest.
  int64_t ProfiledElements = -1;
  bool HasHungInDoubt = false;
};

} // namespace

/// Those that agree with -DDTYPE_X and its relatives.
std::vector<size_t> OperatorRun::signatures() const {
  std::vector<size_t> All;
  for (size_t Signature = 0; Signature < Op.NumSignatures; ++Signature) {
    const project::Macros Own = macrosOf(Op, Signature);
    if (all_of(Env.Options.Defined, [&](const auto &Given) {
          const auto Found = Own.find(Given.first);
          return Found == Own.end() || Found->second == Given.second;
        }))
      All.push_back(Signature);
  }
  return All;
}

/// Runs a case that counts toward the verdict, as a step of shrinking does not.
Trial OperatorRun::count(const Case &C, Oracles Wanted) {
  Trial Done = Runs.run(C, Wanted);
  Env.log(join(optionsFor(Op, C), " ") + ": " +
          (Done.wasLaunched()
               ? ascc::concat("key ", Done.Host.Tiling->Key, ", ",
                              counted(Done.Host.Tiling->BlockDim, "block"))
               : "not launched") +
          (C.Doubt.empty() ? "" : "; " + C.Doubt));
  Judged.Checked += Done.wasLaunched();
  if (Done.Launch.IsTooLarge)
    TooManyElements = std::min(TooManyElements, Done.Host.Complete.size());
  return Done;
}

/// Makes each size as small as it can be, with the same rule at the same place.
void OperatorRun::shrink(Failure &Found, Point At, Oracles Wanted) {
  constexpr int TriesForAnError = 40, TriesForAWarning = 8;
  // A try for golden.py starts Python.
  constexpr int CostOfASlowTry = 8;
  const std::optional<Rule> Broken = Found.Finding.Meaning.Broken;
  int Left = Found.Finding.Level == sarif::ResultLevel::Error &&
                     Found.Smallest.Doubt.empty()
                 ? TriesForAnError
                 : TriesForAWarning;
  auto StillFails = [&](const NamedNumbers &Sizes) {
    const std::optional<Case> C =
        At.Of->caseFor(Sizes, Found.Smallest.Signature, Options.Seed);
    if (!C || (Found.Smallest.Doubt.empty() && !C->Doubt.empty()))
      return false;
    Trial Done = Runs.run(*C, Wanted);
    Left -= Wanted.KeepsOutputs ? CostOfASlowTry : 1;
    if (Wanted.KeepsOutputs && Broken == Rule::WrongResult &&
        !Done.Launch.Outputs.empty()) {
      Reference.add(Done.Host.Complete, std::move(Done.Launch));
      if (std::optional<sarif::Result> Finding = Reference.compareAll().front())
        Done.Findings.push_back(std::move(*Finding));
    }
    const auto Same = find_if(Done.Findings, [&](const sarif::Result &Finding) {
      return check::keyOf(Finding) == check::keyOf(Found.Finding) &&
             Finding.Level == Found.Finding.Level;
    });
    if (Same == Done.Findings.end())
      return false;
    Found = {std::move(*Same), std::move(Done.Host.Complete)};
    return true;
  };
  auto Try = [&](const std::string &Name, int64_t Value) {
    NamedNumbers Smaller = At.Sizes;
    Smaller[Name] = Value;
    if (Left <= 0 || Runs.isOutOfTime() || Value >= At.Sizes[Name] ||
        !StillFails(Smaller))
      return false;
    At.Sizes = std::move(Smaller);
    return true;
  };
  // First the sizes that do not matter, which makes the other tries quick.
  auto LeastOf = [](const Size &S) {
    return int64_t(alignTo(std::max<int64_t>(S.Min, 1), S.Multiple));
  };
  for (const auto &[Name, Allowed] : At.Of->Sizes)
    Try(Name, LeastOf(Allowed));
  for (const auto &[Name, Allowed] : At.Of->Sizes)
    for (int64_t Passes = LeastOf(Allowed);
         Left > 0 && Passes + Allowed.Multiple < At.Sizes[Name];)
      if (const auto Middle = int64_t(alignDown(
              (Passes + int64_t(At.Sizes[Name])) / 2, Allowed.Multiple));
          !Try(Name, Middle))
        Passes = Middle;
}

void OperatorRun::record(Failure New, const Point *From, Oracles Wanted) {
  const check::FindingKey Key = check::keyOf(New.Finding);
  if (const auto *Known = Failures.find(Key);
      Known != Failures.end() && Known->second.weight() >= New.weight())
    return;

  if (From)
    shrink(New, *From, Wanted);
  New.MayBePrecondition = From && New.Finding.Meaning.Broken == Rule::Assert &&
                          !Families.hasRangeFile();
  Failures.insert_or_assign(Key, std::move(New));
}

/// Returns false if the host code has refused every case.
bool OperatorRun::runSignature(size_t Signature) {
  // Comparing takes longer than a launch.
  constexpr int64_t MaxCompared = 4'000'000;
  const std::vector<Family> All = Families.find(Signature);
  const Choice Chosen =
      chooseCases(Env, Op, All, Signature, Options.Cases, Options.Seed);
  if (FirstRefusal.empty())
    FirstRefusal = Families.FirstRefusal.empty() ? Chosen.FirstRefusal
                                                 : Families.FirstRefusal;

  std::vector<std::pair<const Point *, Case>> Compared;
  size_t Reruns = 0;
  for (const Point &At : Chosen.Points) {
    const Case C = *At.Of->caseFor(At.Sizes, Signature, Options.Seed);
    if (C.size() > TooManyElements / 8 ||
        (HasHungInDoubt && !C.Doubt.empty()) || isOver())
      continue;
    const bool IsCompared = C.Doubt.empty() && C.size() <= MaxCompared;
    const Oracles Wanted{.OtherCores = IsCompared &&
                                       Reruns < divideCeil(Options.Cases, 6),
                         .KeepsOutputs = IsCompared && Reference.isUsable()};
    Trial Done = count(C, Wanted);
    Reruns += Done.HasRerun;
    if (__ascc_prints_profiles() && Done.wasLaunched() &&
        Done.Findings.empty() && C.size() > ProfiledElements) {
      ProfiledElements = C.size();
      Into.Printed =
          "ascc: the largest case: " + commandFor(Done.Host.Complete) + "\n" +
          Done.Launch.Printed;
    }
    // Shrinking a hang would take the whole time limit for each try.
    for (sarif::Result &Finding : Done.Findings)
      record({std::move(Finding), Done.Host.Complete},
             Done.hasHung() ? nullptr : &At, {.OtherCores = Done.HasRerun});
    HasHungInDoubt |= Done.hasHung() && !C.Doubt.empty();
    if (Wanted.KeepsOutputs && !Done.Launch.Outputs.empty()) {
      Reference.add(Done.Host.Complete, std::move(Done.Launch));
      Compared.emplace_back(&At, std::move(Done.Host.Complete));
    }
  }
  for (auto &&[Launched, Finding] : zip(Compared, Reference.compareAll()))
    if (Finding)
      record({std::move(*Finding), Launched.second}, Launched.first,
             {.KeepsOutputs = true});
  return !Chosen.Points.empty();
}

void OperatorRun::runChosenCases() {
  auto Parameters =
      llvm::concat<const ophost::Parameter>(Op.Inputs, Op.Outputs);
  auto TypesOf = [&](size_t Signature) {
    std::vector<DataType> Types;
    for (const ophost::Parameter &P : Parameters)
      Types.push_back(P.Types[Signature].Type);
    return Types;
  };
  const std::string Usual = Families.usualFormat();
  auto IsUsual = [&](size_t Signature) {
    return all_of(Parameters, [&](const ophost::Parameter &P) {
      const ophost::Format Own = P.Types[Signature].Layout;
      return nameOf(Own) == Usual ||
             (Own == ophost::Format::FORMAT_ND && &P != Op.Inputs.data());
    });
  };
  // Another format than the author's asks for shapes that ascc does not know.
  std::vector<size_t> All = signatures();
  std::set<std::vector<DataType>> InUsualFormat;
  for (size_t Signature : make_filter_range(All, IsUsual))
    InUsualFormat.insert(TypesOf(Signature));
  erase_if(All, [&](size_t Signature) {
    return !IsUsual(Signature) && InUsualFormat.contains(TypesOf(Signature));
  });
  std::vector<std::vector<DataType>> Rows;
  append_range(Rows, map_range(All, TypesOf));
  const std::vector<size_t> Sampled = sample(Rows, Env.Options.MaxVariants);
  int64_t Refused = 0;
  for (size_t At : Sampled)
    if (!isOver())
      Refused += !runSignature(All[At]);

  const bool IsSample = Sampled.size() < All.size() || Runs.Code.isSample();
  Judged.Total = Judged.Checked + IsSample;
  if (Refused && Judged.Checked)
    Judged.Comments.push_back(
        ascc::concat("the host code refuses every case for ", Refused, " of ",
                     Sampled.size(), " combinations of types"));
  if (Runs.isOutOfTime())
    Judged.limit({Status::NotAnalysed,
                  "three cases have passed the limit on time or memory"});
  else if (TooManyElements != INT64_MAX)
    Judged.Comments.push_back(
        ascc::concat("a case of ", TooManyElements,
                     " elements passes the limit on time or memory"));
}

Error OperatorRun::runGivenCase() {
  Expected<Case> C =
      caseFromOptions(Env, Op, Options.OfCase, signatures(), Families);
  if (!C)
    return C.takeError();
  if (Options.VectorCores > uint32_t(Env.chip().VectorCores))
    return createStringError(ascc::concat(Env.chip().Name, " has only ",
                                          Env.chip().VectorCores,
                                          " vector cores"));
  C->VectorCores = Options.VectorCores;
  C->Seed = Options.Seed;
  const bool Saves = !Options.SaveFolder.empty();
  if (const std::error_code Failure =
          Saves ? sys::fs::create_directories(Options.SaveFolder)
                : std::error_code())
    return createStringError("cannot make '" + Options.SaveFolder +
                             "': " + Failure.message());

  Trial Done = count(*C, {.OtherCores = true, .KeepsOutputs = true});
  FirstRefusal = Done.Host.Refusal;
  Into.Printed = Done.Launch.Printed;
  const bool HasOutputs = !Done.Launch.Outputs.empty();
  if (Saves && !HasOutputs)
    Judged.Comments.emplace_back("no output was saved");
  else if (Saves && !saveOutputs(Op, Done.Launch, Options.SaveFolder))
    return createStringError("the outputs could not be saved");
  if (HasOutputs && Reference.isUsable()) {
    Reference.add(Done.Host.Complete, std::move(Done.Launch));
    if (std::optional<sarif::Result> Finding = Reference.compareAll().front())
      Done.Findings.push_back(std::move(*Finding));
  }
  for (sarif::Result &Finding : Done.Findings)
    record({std::move(Finding), Done.Host.Complete}, nullptr, {});
  return Error::success();
}

static std::string quotedForShell(StringRef Word) {
  if (!Word.empty() && all_of(Word, [](char C) {
        return isAlnum(C) || StringRef("_-+=,./:@%").contains(C);
      }))
    return Word.str();
  return "'" + join(split(Word, '\''), "'\\''") + "'";
}

std::string OperatorRun::commandFor(const Case &C) const {
  std::vector<std::string> Command = {
      "ascc", "run", Options.WorkerPath,
      spell(options::OPT_npu_arch, Env.chip().Name)};
  append_range(Command, Options.ForRepeat);
  append_range(Command, optionsFor(Op, C));
  return join(map_range(Command, quotedForShell), " ");
}

sarif::Result OperatorRun::present(Failure Found) const {
  sarif::Result &Finding = Found.Finding;
  if (Found.MayBePrecondition)
    Found.Smallest.Doubt =
        "the assertion may state a condition that all callers meet";
  if (const std::string &Doubt = Found.Smallest.Doubt; !Doubt.empty()) {
    Finding.Level = sarif::ResultLevel::Warning;
    Finding.Text.insert(0, "unconfirmed: ");
    Finding.Notes.push_back(
        {Finding.Where, "the input may not be valid: " + Doubt});
  }
  Finding.Notes.push_back(
      {Finding.Where, "to repeat it: " + commandFor(Found.Smallest)});
  return std::move(Finding);
}

void OperatorRun::runAll() {
  Judged.limitByUnread();
  if (signatures().empty())
    Judged.limit({Status::NotConfigured,
                  "no combination of its types agrees with the -D flags"});
  if (Judged.Unchecked.Kind != Status::Clean)
    return;
  if (Options.hasCase())
    Into.BadCommand = toString(runGivenCase());
  else
    runChosenCases();

  for (Failure &Found : make_second_range(Failures))
    Judged.Findings.push_back(present(std::move(Found)));
  Into.Variants = Runs.Code.numBuilt();
  // What golden.py imports, and how fast the machine is, are in no file of
  // ours.
  Judged.IsRepeatable &=
      !Reference.exists() && !Runs.hasTimedOut() && !__ascc_prints_profiles();
  if (!Reference.problem().empty())
    Judged.Comments.push_back("golden.py has not judged every case: " +
                              Reference.problem());
  if (Judged.Checked || Judged.status() != Status::Clean)
    return;
  if (TooManyElements != INT64_MAX)
    Judged.limit({Status::NotAnalysed,
                  "its launch passes --time-limit or --memory-limit"});
  else if (!FirstRefusal.empty())
    Judged.limit({Status::NotConfigured,
                  ascc::concat("the host code refuses ",
                               Options.hasCase() ? "the" : "every", " case; ",
                               FirstRefusal)});
  else
    Judged.limit({Status::NotConfigured, "no case has led to a launch"});
}

Outcome run::runOperator(const RunOptions &Options,
                         const check::Compiler &With) {
  check::Verdict Ignored{.File = Options.WorkerKernel};
  const project::Plan Project = check::chooseBuilds(Options.Common, Ignored);
  const Environment Env{
      Options.WorkerKernel, Project.Builds.front(), Options.Common,       With,
      Options.Allowed,      Options.WorkerFolder,   Options.DisabledRules};
  Outcome Result;
  if (!buildHostCode(Env, Result.Judged))
    return Result;
  if (const std::optional<Operator> Op = loadHostCode(Env, Result.Judged))
    OperatorRun(Options, Env, *Op, Result).runAll();
  return Result;
}
