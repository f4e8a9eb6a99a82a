//===- Reports.cpp - Printing findings ------------------------------------===//

#include "Reports.h"
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <set>
#include <unistd.h>

using namespace ascc;

namespace {
struct History {
  std::mutex Lock;
  std::set<std::pair<Rule, std::string>> Printed;
};
} // namespace

static History &history() {
  static auto *All = new History; // outlives the program's own destructors
  return *All;
}

static std::string locate(const Site *Where) {
  if (!Where)
    return "ascc";
  return concat(Where->File, ":", Where->Line,
                Where->Column ? concat(":", Where->Column) : "");
}

void runtime::publish(const Finding &F, std::string_view Context) {
  History &All = history();
  std::lock_guard Guard(All.Lock);
  if (!All.Printed.emplace(F.Broken, F.Where ? locate(F.Where) : F.Message)
           .second)
    return;
  std::string Text = concat(locate(F.Where), ": runtime ",
                            F.Level == Severity::Error ? "error" : "warning",
                            ": ", F.Message, tagOf(F.Broken), "\n");
  if (!Context.empty())
    Text += concat("    ", Context, "\n");
  for (const Note &N : F.Notes)
    Text += concat(locate(N.Where), ": note: ", N.Message, "\n");
  std::fflush(stdout);
  std::fputs(Text.c_str(), stderr);
}

static void summarise(int Status, void *) {
  size_t Count = history().Printed.size();
  if (Count == 0)
    return;
  std::fflush(nullptr);
  std::fprintf(stderr, "ascc: %s\n",
               counted(int64_t(Count), "run-time report").c_str());
  if (Status == 0)
    _exit(1);
}

// Registered first, so it runs after the program's own exit handlers.
[[gnu::constructor]] static void watchExit() { on_exit(summarise, nullptr); }
