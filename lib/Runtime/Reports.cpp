//===- Reports.cpp - What a run has found ---------------------------------===//

#include "Reports.h"
#include "Options.h"
#include "OutputFile.h"
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <map>
#include <mutex>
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

  std::mutex Lock;
  const OutputFile SarifFile{options().SarifPath};
  const OutputFile TraceFile{options().TracePath};
  checker::Trace Picture;

private:
  const Site *keep(const Site *Where);

  std::vector<checker::Report> All;
  std::map<std::pair<Rule, std::string>, size_t> ByPlace;
  std::deque<Site> Sites;
  std::set<std::string> Files;
};
} // namespace

static History &history() {
  static auto *All = new History; // outlives the program's own destructors
  return *All;
}

/// The library that a site is in may be unloaded before the run ends.
const Site *History::keep(const Site *Where) {
  if (!Where)
    return nullptr;
  return &Sites.emplace_back(Site{Files.emplace(Where->File).first->c_str(),
                                  Where->Line, Where->Column, nullptr});
}

bool History::add(checker::Report R) {
  Finding &F = R.What;
  auto [Known, IsNew] = ByPlace.try_emplace(
      {F.Broken, F.Where ? checker::locate(F.Where) : F.Message}, All.size());
  if (!IsNew) {
    All[Known->second].Count += R.Count;
    return false;
  }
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
  bool IsGood = All.empty();
  if (SarifFile)
    IsGood &= SarifFile.write(checker::toSarif(All));
  if (TraceFile)
    IsGood &= TraceFile.write(Picture.text());
  if (!All.empty())
    std::fputs(checker::summarise(All, options().MaxReports).c_str(), stderr);
  return IsGood;
}

void runtime::publish(checker::Report R) {
  std::lock_guard Guard(history().Lock);
  if (!history().add(std::move(R)))
    return;
  if (options().Traps)
    std::raise(SIGTRAP);
  if (options().Halts) {
    history().finish();
    _exit(1);
  }
}

checker::Trace *runtime::trace() {
  return history().TraceFile ? &history().Picture : nullptr;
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
