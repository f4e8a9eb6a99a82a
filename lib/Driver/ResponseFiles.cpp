//===- ResponseFiles.cpp - Arguments of the form @FILE --------------------===//
//
// Clang would read these itself, but too late for the vendor's flags and the
// Ascend C files in them.
//
//===----------------------------------------------------------------------===//

#include "ascc/Driver/ResponseFiles.h"
#include "ascc/Driver/CommandLine.h"
#include <cctype>
#include <filesystem>
#include <fstream>
#include <utility>

using namespace ascc;
using Words = std::vector<std::string>;

static constexpr int MaxDepth = 32;

/// Quotes of either kind keep spaces; a backslash keeps any character.
static Words split(std::istream &Text) {
  Words All;
  bool IsInWord = false;
  char Quote = 0;
  for (char C = 0; Text.get(C);) {
    if (!Quote && std::isspace(static_cast<unsigned char>(C))) {
      IsInWord = false;
      continue;
    }
    if (!std::exchange(IsInWord, true))
      All.emplace_back();
    if (Quote ? C == Quote : C == '"' || C == '\'') {
      Quote = Quote ? '\0' : C;
      continue;
    }
    if (C == '\\')
      Text.get(C);
    All.back() += C;
  }
  return All;
}

static void expand(const Words &Arguments, int Depth, Words &All) {
  for (const std::string &Argument : Arguments) {
    std::ifstream File;
    if (Argument.rfind('@', 0) == 0)
      File.open(Argument.substr(1));
    if (!File.is_open() || std::filesystem::is_directory(Argument.substr(1)))
      All.push_back(Argument);
    else if (Depth == MaxDepth)
      throw driver::UsageError("response files include each other without "
                               "end, at '" +
                               Argument + "'");
    else
      expand(split(File), Depth + 1, All);
  }
}

Words driver::expandResponseFiles(const Words &Arguments) {
  Words All;
  expand(Arguments, 0, All);
  return All;
}
