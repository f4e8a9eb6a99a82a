//===- Report.cpp - A finding of a run, as text ---------------------------===//

#include "ascc/Checker/Report.h"
#include "ascc/Findings/Messages/Places.h"
#include <algorithm>
#include <array>

using namespace ascc;

bool checker::canWaive(Rule R) { return !infoOf(R).Fix.empty(); }

std::string checker::locate(const Site *Where) {
  if (!Where)
    return "ascc";
  return concat(Where->File, ":", Where->Line,
                Where->Column ? concat(":", Where->Column) : "");
}

void checker::addCallChains(Finding &F) {
  std::vector<Note> Notes;
  auto AddChain = [&](const Site *Where) {
    for (const Site *Call = Where->CalledFrom; Call; Call = Call->CalledFrom)
      Notes.push_back({Call, msg::CalledFromHere()});
  };
  const Site *Caller = F.Where ? F.Where->CalledFrom : nullptr;
  if (F.Where)
    AddChain(F.Where);
  for (Note &N : F.Notes) {
    const Site *Where = Notes.emplace_back(std::move(N)).Where;
    if (Where && Where->CalledFrom != Caller)
      AddChain(Where);
  }
  F.Notes = std::move(Notes);
}

std::string checker::print(const Report &R) {
  const Finding &F = R.What;
  std::string Text = concat(locate(F.Where), ": runtime ",
                            F.Level == Severity::Error ? "error" : "warning",
                            ": ", F.message(), tagOf(F.Broken), "\n");
  if (!R.Context.empty())
    Text += concat("    ", word(R.Context), "\n");
  for (const Note &N : F.Notes)
    Text += concat(locate(N.Where), ": note: ", N.message(), "\n");
  if (const std::string Advice =
          F.Advice.empty() ? std::string(infoOf(F.Broken).Fix) : F.advice();
      !Advice.empty())
    Text += concat("    fix: ", Advice, "\n");
  return Text;
}

std::string checker::summarise(const std::vector<Report> &All, size_t Printed) {
  std::array<int64_t, NumRules> ByRule = {};
  int64_t Repeats = 0;
  for (const Report &R : All) {
    ++ByRule[size_t(R.What.Broken)];
    Repeats += R.Count - 1;
  }
  std::string List;
  for (const RuleInfo &Info : AllRules)
    if (int64_t Count = ByRule[size_t(Info.Id)])
      List += concat(List.empty() ? ": " : ", ", Count, " ", Info.Name);
  if (int64_t Warnings = std::count_if(All.begin(), All.end(), [](auto &R) {
        return R.What.Level == Severity::Warning;
      }))
    List += concat("; ", counted(Warnings, "warning"));
  if (Repeats)
    List += concat("; ", counted(Repeats, "repeat"), " merged");
  if (Printed < All.size())
    List += concat("; ", All.size() - Printed, " not shown (see max_reports)");
  return concat("ascc: ", counted(int64_t(All.size()), "run-time report"), List,
                "\n");
}
