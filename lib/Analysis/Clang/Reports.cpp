//===- Reports.cpp - From verdicts to diagnostics -------------------------===//

#include "Reports.h"
#include "ascc/ClangInternals/LineTable.h"
#include "ascc/Findings/Messages/Analysis.h"
#include "ascc/Findings/Messages/NotAnalysed.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Language/Keywords.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace ascc;
using namespace ascc::analysis;
using clang::FixItHint;
using clang::SourceLocation;
using llvm::StringRef;

/// IR has the names and numbers that #line gave; this finds the real ones.
static std::pair<clang::FileID, unsigned>
findLine(clang::SourceManager &Sources, const SourcePlace &Place) {
  if (auto Real = internals::findPresumedLine(Sources, Place.File, Place.Line))
    return *Real;
  clang::FileID File = Sources.getMainFileID();
  if (Sources.getBufferOrFake(File).getBufferIdentifier() != Place.File) {
    clang::OptionalFileEntryRef Entry =
        Sources.getFileManager().getOptionalFileRef(Place.File);
    File = Entry ? Sources.getOrCreateFileID(*Entry, clang::SrcMgr::C_User)
                 : clang::FileID();
  }
  return {File, Place.Line};
}

SourceLocation Reports::locate(const SourcePlace &Place,
                               const char *Declares) const {
  auto [File, Number] = findLine(Sources, Place);
  if (File.isInvalid() || Number == 0)
    return Function.getLocation();
  SourceLocation Where =
      Sources.translateLineCol(File, Number, std::max(Place.Column, 1U));
  if (!Declares)
    return Where;

  StringRef Line = Sources.getBufferData(File)
                       .substr(Sources.getFileOffset(Where))
                       .split('\n')
                       .first;
  auto IsInName = [&](size_t At) {
    return At < Line.size() && clang::isAsciiIdentifierContinue(Line[At]);
  };
  for (size_t At = 0; (At = Line.find(Declares, At)) != StringRef::npos; ++At)
    if (!IsInName(At - 1) && !IsInName(At + std::strlen(Declares)))
      return Where.getLocWithOffset(int(At));
  return Where;
}

SourceLocation Reports::locate(const Site *Where) const {
  const CallSite *At = asCallSite(Where);
  if (!At)
    return Function.getLocation();
  return At->Location ? locate(placeOf(*At->Location))
                      : locate({At->File, unsigned(At->Line)}, At->Declares);
}

void Reports::addCallers(SourceFinding &F, const Site *Where,
                         bool IsOwn) const {
  constexpr unsigned MaxCallers = 10;
  unsigned Count = 0;
  for (const CallSite *At = Where ? asCallSite(Where)->Caller : nullptr;
       At && Count++ < MaxCallers; At = At->Caller) {
    StringRef Name = At->Api;
    F.Notes.push_back(
        {locate(At), msg::CallerOf(Name == "operator()", Name.str()), IsOwn});
  }
}

Message Reports::describeExample(const Verdict &V) const {
  constexpr int NumQueries = 3;
  Message Text;
  for (auto [Leaf, Value] : V.Example) {
    Message Name;
    for (auto [Index, Parameter] : llvm::enumerate(Parameters))
      if (Leaf->Is == Atom::Input && !Parameter.empty() &&
          Leaf->Operands[0] == Interpreter::addressOfArgument(Index))
        Name = msg::Named(std::string(Parameter));
    for (int Query = 0; Query < NumQueries; ++Query)
      if (Leaf->Is == Atom::Input &&
          Leaf->Operands[0] == Interpreter::addressOfQuery(abi::Query(Query)))
        Name = msg::BuiltInValue(Query);
    if (Name.empty())
      return {};
    Text = msg::ForExample(Text, Text.empty(), Name, Value);
  }
  return Text;
}

/// A set and a wait right before the later access are safe if that access is a
/// statement of its own and the event id is free.
std::optional<FixItHint> Reports::proposeFlag(const Verdict &V,
                                              const Interpreter &Run) const {
  auto [File, Offset] = Sources.getDecomposedLoc(locate(V.What.Where));
  StringRef Text = Sources.getBufferData(File);
  size_t LineStart = Text.take_front(Offset).rfind('\n') + 1;
  StringRef Lead = Text.slice(LineStart, Offset);
  StringRef Indent = Lead.take_while(clang::isHorizontalWhitespace);
  StringRef Previous = Text.take_front(LineStart).rtrim();
  Previous =
      Previous.substr(Previous.rfind('\n') + 1).split("//").first.rtrim();
  StringRef Api = apiAt(V.What.Where);
  StringRef Call = Text.substr(LineStart + Indent.size());
  Call.consume_front("AscendC::");
  if (Lead != Indent || !Call.starts_with(Api) || Previous.empty() ||
      !StringRef(";{}").contains(Previous.back()))
    return std::nullopt;

  Flag F = *V.Missing;
  std::string Newline = concat(
      Text.substr(LineStart).split('\n').first.ends_with("\r") ? "\r\n" : "\n",
      Indent);
  bool IsC = Api.starts_with("asc_");
  SourceLocation At = Sources.getComposedLoc(File, LineStart + Indent.size());
  if (F.From == F.To)
    return FixItHint::CreateInsertion(
        At, concat(IsC ? "asc_sync_pipe(PIPE_" : "AscendC::PipeBarrier<PIPE_",
                   nameOf(F.To), IsC ? ");" : ">();", Newline));

  auto IsUsed = [&](int64_t Id) {
    return llvm::is_contained(Run.Domain.UsedFlags, Flag{F.From, F.To, Id});
  };
  while (IsUsed(F.Id))
    ++F.Id;
  // With a TPipe the ids are its to give, and it does not see a flag that is
  // up.
  if (!Target.hasFlag(F.From, F.To) ||
      F.Id >= std::min(6, Target.Chip->EventIds) ||
      (Run.UsesTPipe && (F.Id || IsC)))
    return std::nullopt;
  std::string Event = concat("AscendC::HardEvent::", F.event());
  std::string Id = Run.UsesTPipe
                       ? concat("GetTPipePtr()->FetchEventID(", Event, ")")
                       : concat("EVENT_ID", F.Id);
  std::string Rest = IsC ? concat("(PIPE_", nameOf(F.From), ", PIPE_",
                                  nameOf(F.To), ", ", Id, ");", Newline)
                         : concat("Flag<", Event, ">(", Id, ");", Newline);
  return FixItHint::CreateInsertion(
      At, concat(IsC ? "asc_sync_notify" : "AscendC::Set", Rest,
                 IsC ? "asc_sync_wait" : "AscendC::Wait", Rest));
}

void Reports::addVariant(SourceFinding &F) const {
  if (!TilingKey && !Function.getTemplateSpecializationArgs())
    return;
  std::string Name;
  llvm::raw_string_ostream Stream(Name);
  Function.getNameForDiagnostic(Stream,
                                Function.getASTContext().getPrintingPolicy(),
                                /*Qualified=*/false);
  F.Notes.push_back({Function.getLocation(),
                     msg::InVariant(respell(Name), TilingKey.has_value(),
                                    concat(uint64_t(TilingKey.value_or(0))))});
}

void Reports::report(const Verdict &V, const Interpreter *Run) {
  SourceFinding F(locate(V.What.Where),
                  {V.What.Broken, V.What.Level, V.What.Text});
  F.Api = apiAt(V.What.Where);
  addCallers(F, V.What.Where, /*IsOwn=*/true);
  for (const Note &N : V.What.Notes) {
    F.Notes.push_back({.Where = locate(N.Where),
                       .Text = N.Text,
                       .Api = std::string(apiAt(N.Where))});
    if (N.Where && V.What.Where &&
        asCallSite(N.Where)->Caller != asCallSite(V.What.Where)->Caller)
      addCallers(F, N.Where, /*IsOwn=*/false);
  }
  if (!V.What.Advice.empty())
    F.Notes.push_back({.Where = F.Where, .Text = V.What.Advice, .Api = F.Api});
  const Message Example = describeExample(V);
  if (V.Branch)
    F.Notes.push_back({locate(placeOf(*V.Branch->getDebugLoc())),
                       msg::LeadsThere(true, Example)});
  else if (!Example.empty())
    F.Notes.push_back(
        {Function.getLocation(), msg::LeadsThere(false, Example)});
  if (V.Missing)
    if (std::optional<FixItHint> Fix = proposeFlag(V, *Run))
      F.Fixes.push_back(std::move(*Fix));
  addVariant(F);
  Out.report(F);
}

void Reports::reportExhaustion(StringRef Why) {
  SourceFinding F(Function.getLocation(),
                  msg::BudgetExhausted(Function.getNameAsString(), Why.str()));
  F.Reason = Why;
  addVariant(F);
  Out.report(F);
}

void Reports::remarkOnUsage(const std::array<int64_t, NumMemories> &Bytes,
                            const std::array<bool, NumMemories> &IsOpen) {
  std::string List;
  for (size_t Index = 0; Index < NumMemories; ++Index)
    if (auto M = Memory(Index); isOnChip(M) && Target.capacity(M))
      List += concat(List.empty() ? "" : ", ", infoOf(M).Name, " ",
                     IsOpen[Index] ? "at least " : "", Bytes[Index], " of ",
                     Target.capacity(M));
  Out.remark(Function.getLocation(), concat("'", Function.getNameAsString(),
                                            "' uses these bytes: ", List));
}

void Reports::remarkOnProofs(const llvm::MapVector<const Site *, Proof> &Proofs,
                             llvm::ArrayRef<const CallSite *> LostAt) {
  // One line of a helper is reached through many calls.
  llvm::MapVector<SourceLocation, std::pair<const Site *, Proof>> ByPlace;
  for (auto [Where, P] : Proofs) {
    Proof &All =
        ByPlace.try_emplace(locate(Where), Where, Proof()).first->second.second;
    All = {All.IsAligned && P.IsAligned, All.IsInBounds && P.IsInBounds,
           All.IsOrdered && P.IsOrdered};
  }
  for (const auto &[Place, Entry] : ByPlace) {
    const auto &[Where, P] = Entry;
    std::string Lists[2];
    for (auto [IsProved, Name] : {std::pair{P.IsAligned, "alignment"},
                                  {P.IsInBounds, "bounds"},
                                  {P.IsOrdered, "order"}})
      Lists[IsProved] += concat(Lists[IsProved].empty() ? "" : ", ", Name);
    const int Proved = P.IsAligned + P.IsInBounds + P.IsOrdered;
    Out.remark(
        Place,
        concat(apiAt(Where),
               ": proved: ", Lists[1].empty() ? "nothing" : Lists[1],
               "; left to run time: ", Lists[0].empty() ? "nothing" : Lists[0]),
        ProofCounts{Proved, 3 - Proved});
  }
  for (const CallSite *At : LostAt)
    Out.remark(locate(At), "the analysis cannot see what this does, so from "
                           "here on order is left to run time");
  Out.remark(Function.getLocation(),
             concat("'", Function.getNameAsString(), "' was analysed, with ",
                    counted(int64_t(ByPlace.size()), "call"),
                    " that move or compute data"));
}
