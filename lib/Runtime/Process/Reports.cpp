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
class History {
public:
  /// Returns false for a repeat.
  bool add(checker::Report R);
  /// Returns whether the run may still count as a success.
  bool finish();
  std::string toSarif() const { return checker::toSarif(All); }

  std::mutex Lock;
  const OutputFile SarifFile{options().SarifPath};
  const OutputFile TraceFile{options().TracePath};
  checker::Trace Trace;

private:
  std::vector<checker::Report> All;
  std::map<std::tuple<Rule, Severity, std::string>, size_t> ByPlace;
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

bool History::add(checker::Report R) {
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
  std::fflush(stdout);
  if (All.size() < size_t(options().MaxReports))
    std::fputs(checker::print(R).c_str(), stderr);
  All.push_back(std::move(R));
  return true;
}

bool History::finish() {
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
