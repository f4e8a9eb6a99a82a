//===- Options.cpp - ASCC_OPTIONS -----------------------------------------===//

#include "Options.h"
#include "ascc/Machine/Finding.h"
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>

using namespace ascc;
using namespace ascc::runtime;

namespace {
struct OptionInfo {
  int Options::*Field;
  std::string_view Name;
  int Min, Max;
  std::string_view Help;
};
} // namespace

static constexpr OptionInfo AllOptions[] = {
#define OPTION(Field, Name, Default, ...) {&Options::Field, Name, __VA_ARGS__},
#include "Options.def"
};

[[noreturn]] static void reject(const std::string &Why) {
  std::string Text = concat("ascc: error: ASCC_OPTIONS: ", Why,
                            "\nThe options, joined by ':', are:\n");
  for (const OptionInfo &Info : AllOptions)
    Text += concat("  ", Info.Name, "=", Info.Min, "..", Info.Max, "  ",
                   Info.Help, "\n");
  std::fputs(Text.c_str(), stderr);
  std::exit(2);
}

static void apply(Options &All, std::string_view Setting) {
  size_t Equals = std::min(Setting.find('='), Setting.size());
  std::string_view Name = Setting.substr(0, Equals);
  std::string_view Text = Setting.substr(std::min(Equals + 1, Setting.size()));
  for (const OptionInfo &Info : AllOptions) {
    if (Info.Name != Name)
      continue;
    int &Value = All.*Info.Field;
    auto [End, Error] = std::from_chars(Text.begin(), Text.end(), Value);
    if (Error != std::errc() || End != Text.end() || Value < Info.Min ||
        Value > Info.Max)
      reject(concat("'", Text, "' is not a value of '", Name, "'"));
    return;
  }
  reject(concat("there is no option '", Name, "'"));
}

static Options parse(std::string_view Text) {
  Options All;
  while (!Text.empty()) {
    size_t End = std::min(Text.find(':'), Text.size());
    if (End)
      apply(All, Text.substr(0, End));
    Text.remove_prefix(std::min(End + 1, Text.size()));
  }
  return All;
}

const Options &runtime::options() {
  static const Options All = [] {
    const char *Text = std::getenv("ASCC_OPTIONS");
    return parse(Text ? Text : "");
  }();
  return All;
}

// A mistake shows before the program has done anything.
[[gnu::constructor]] static void parseAtStartUp() { options(); }
