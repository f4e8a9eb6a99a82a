//===- Reports.cpp - What a run has found ---------------------------------===//

#include "Reports.h"
#include "Options.h"
#include "ascc/Support/OutputFile.h"
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <mutex>
#include <set>
#include <unistd.h>

using namespace ascc;
using namespace ascc::runtime;

namespace {
/// Has each rule once for each place.
class ReportList {
public:
  /// Returns false for a repeat.
  bool add(checker::Report R);

  std::vector<checker::Report> All;

private:
  std::map<std::tuple<Rule, Severity, std::string>, size_t> ByPlace;
};

class History {
public:
  /// Returns false for a repeat.
  bool add(checker::Report R);
  /// Returns whether the run may still count as a success.
  bool finish();
  std::string toSarif() const;

  std::mutex Lock;
  const OutputFile SarifFile{options().SarifPath};
  const OutputFile TraceFile{options().TracePath};
  checker::Trace Trace;
  std::optional<ReportList> Collecting;
  /// What was collected earlier, if the SARIF file needs it.
  ReportList Collected;

private:
  ReportList Own;
};
} // namespace

static History &history() {
  static auto *All = new History; // outlives the program's own destructors
  return *All;
}

const char *runtime::keep(std::string_view Text) {
  static std::mutex Lock;
  static auto *All = new std::set<std::string>;
  std::lock_guard Guard(Lock);
  return All->emplace(Text).first->c_str();
}

const Site *runtime::keep(const Site *Where) {
  if (!Where)
    return nullptr;
  static std::mutex Lock;
  static auto *All = new std::map<std::string, Site>;
  std::lock_guard Guard(Lock);
  return &All->try_emplace(concat(checker::locate(Where), " ", apiAt(Where)),
                           Site{keep(Where->File), Where->Line, Where->Column,
                                Where->Api ? keep(Where->Api) : nullptr})
              .first->second;
}

bool ReportList::add(checker::Report R) {
  Finding &F = R.What;
  auto [Known, IsNew] = ByPlace.try_emplace(
      {F.Broken, F.Level, F.Where ? checker::locate(F.Where) : F.message()},
      All.size());
  if (!IsNew) {
    All[Known->second].Count += R.Count;
    return false;
  }
  checker::addCallChains(F);
  F.Where = keep(F.Where);
  for (Note &N : F.Notes)
    N.Where = keep(N.Where);
  All.push_back(std::move(R));
  return true;
}

bool History::add(checker::Report R) {
  ReportList &List = Collecting ? *Collecting : Own;
  if (!List.add(std::move(R)))
    return false;
  std::fflush(stdout);
  if (List.All.size() <= size_t(options().MaxReports) &&
      (!Collecting || options().Traps))
    std::fputs(checker::print(List.All.back()).c_str(), stderr);
  return true;
}

std::string History::toSarif() const {
  std::vector<checker::Report> All = Own.All;
  All.insert(All.end(), Collected.All.begin(), Collected.All.end());
  return checker::toSarif(All);
}

bool History::finish() {
  const std::vector<checker::Report> &All = Own.All;
  std::fflush(nullptr);
  bool IsWritten = true;
  if (SarifFile)
    IsWritten &= SarifFile.write(toSarif());
  if (TraceFile)
    IsWritten &= TraceFile.write(Trace.text());
  if (!All.empty())
    std::fputs(checker::summarise(All, options().MaxReports).c_str(), stderr);
  if (!IsWritten)
    _exit(WriteFailureStatus);
  return std::none_of(All.begin(), All.end(), [](const checker::Report &R) {
    return options().fails(R.What);
  });
}

void runtime::publish(checker::Report R) {
  const bool Fails = options().fails(R.What);
  std::lock_guard Guard(history().Lock);
  if (!history().add(std::move(R)))
    return;
  if (options().Traps)
    std::raise(SIGTRAP);
  if (options().Halts && Fails && !options().IsEmbedded) {
    history().finish();
    _exit(1);
  }
}

void runtime::publishUnlessWaived(Finding F) {
  if (!options().waives(F.Broken))
    publish(std::move(F));
}

std::string runtime::reportsAsSarif() {
  std::lock_guard Guard(history().Lock);
  return history().toSarif();
}

void runtime::beginCollecting() {
  std::lock_guard Guard(history().Lock);
  history().Collecting.emplace();
}

std::vector<checker::Report> runtime::endCollecting() {
  std::lock_guard Guard(history().Lock);
  std::vector<checker::Report> All =
      std::exchange(history().Collecting, std::nullopt)->All;
  if (history().SarifFile)
    for (const checker::Report &R : All)
      history().Collected.add(R);
  return All;
}

checker::Trace *runtime::trace() {
  return history().TraceFile ? &history().Trace : nullptr;
}

// A mistake in the options shows before the program has done anything, and the
// handler, being the first, runs after the program's own.
[[gnu::constructor]] static void watchRun() {
  history();
  on_exit(
      [](int Status, void *) {
        std::lock_guard Guard(history().Lock);
        if (!history().finish() && Status == 0)
          _exit(1);
      },
      nullptr);
}
