//===- Options.cpp - ASCC_OPTIONS -----------------------------------------===//

#include "Options.h"
#include "ascc/Checker/Report.h"
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>

using namespace ascc;
using namespace ascc::runtime;

static constexpr int MaxCount = 1024;

static std::string formOf(const bool *) { return "0|1"; }
static std::string formOf(const int *) { return concat("0..", MaxCount); }
static std::string formOf(const std::string *) { return "FILE"; }
static std::string formOf(const RuleSet *) { return "RULE,..."; }

[[noreturn]] static void reject(const std::string &Why) {
  std::string Text = concat("ascc: error: ASCC_OPTIONS: ", Why,
                            "\nThe options, joined by ':', are:\n");
  Options All;
#define OPTION(Type, Field, Name, Default, Help)                               \
  Text += concat("  " Name "=", formOf(&All.Field), "  " Help "\n");
#include "Options.def"
  Text += "The rules that can be turned off are:\n ";
  for (const RuleInfo &Info : AllRules)
    if (checker::canWaive(Info.Id))
      Text += concat(" ", Info.Name);
  std::fputs((Text + "\n").c_str(), stderr);
  std::_Exit(2);
}

/// Takes the text before the first of some characters, and drops that one.
static std::string_view takeUntil(std::string_view &Text, const char *Ends) {
  std::string_view Front = Text.substr(0, Text.find_first_of(Ends));
  Text.remove_prefix(std::min(Front.size() + 1, Text.size()));
  return Front;
}

static bool read(std::string_view Text, bool &Value) {
  Value = Text == "1";
  return Value || Text == "0";
}

static bool read(std::string_view Text, int &Value) {
  auto [End, Error] = std::from_chars(Text.begin(), Text.end(), Value);
  return Error == std::errc() && End == Text.end() && Value >= 0 &&
         Value <= MaxCount;
}

static bool read(std::string_view Text, std::string &Value) {
  Value = Text;
  return !Text.empty();
}

static bool read(std::string_view Text, RuleSet &Value) {
  do {
    std::string_view Name = takeUntil(Text, ",");
    std::optional<Rule> Named =
        findRule(Name.substr(Name.rfind("ascc-", 0) == 0 ? 5 : 0));
    if (!Named || !checker::canWaive(*Named))
      return false;
    Value.set(size_t(*Named));
  } while (!Text.empty());
  return true;
}

static void apply(Options &All, std::string_view Key, std::string_view Text) {
#define OPTION(Type, Field, Name, Default, Help)                               \
  if (Key == (Name))                                                           \
    return read(Text, All.Field)                                               \
               ? void()                                                        \
               : reject(concat("'", Text, "' is not a value of '" Name "'"));
#include "Options.def"
  reject(concat("there is no option '", Key, "'"));
}

static Options parse(std::string_view Text) {
  Options All;
  while (!Text.empty()) {
    bool HasValue = Text.find('=') < Text.find(':');
    std::string_view Key = takeUntil(Text, "=:");
    // Quotes let a file's name have a ':' in it.
    bool IsQuoted = HasValue && Text.rfind('"', 0) == 0;
    Text.remove_prefix(IsQuoted);
    if (HasValue || !Key.empty())
      apply(All, Key, HasValue ? takeUntil(Text, IsQuoted ? "\"" : ":") : "");
  }
  for (const RuleInfo &Info : AllRules)
    if (!All.Checks && checker::canWaive(Info.Id))
      All.Disabled.set(size_t(Info.Id));
  return All;
}

const Options &runtime::options() { return changeOptions(); }

Options &runtime::changeOptions() {
  static auto *All = [] { // outlives the program's own destructors
    const char *Text = std::getenv("ASCC_OPTIONS");
    return new Options(parse(Text ? Text : ""));
  }();
  return *All;
}
