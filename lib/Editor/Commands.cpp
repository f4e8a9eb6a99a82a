//===- Commands.cpp - A project's commands, for clangd --------------------===//

#include "Commands.h"
#include "Documents.h"
#include "OperatorFlags.h"
#include "ascc/Driver/CommandLine.h"
#include "ascc/Project/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::editor;
using llvm::StringRef;
using Strings = std::vector<std::string>;

/// Takes out every -x, and returns the value of the last.
static std::string takeLanguage(Strings &Flags) {
  std::string Language;
  Strings Rest;
  for (size_t I = 0; I < Flags.size(); ++I) {
    if (StringRef Flag = Flags[I]; !Flag.consume_front("-x"))
      Rest.push_back(Flags[I]);
    else
      Language = Flag.empty() && I + 1 < Flags.size() ? Flags[++I] : Flag.str();
  }
  Flags = std::move(Rest);
  return Language;
}

/// A file that has no command borrows one, perhaps from C or from older C++.
static bool isUnfitStandard(StringRef Flag) {
  if (!Flag.consume_front("-std="))
    return false;
  StringRef Year = Flag.split("++").second;
  return llvm::is_contained({"", "98", "03", "0x", "11", "1y", "14"}, Year);
}

/// Why the driver would refuse these flags, if it would.
static std::string errorIn(const Strings &Flags) {
  try {
    (void)driver::CommandLine(Flags);
    return "";
  } catch (const driver::UsageError &Failure) {
    return Failure.what();
  }
}

/// Takes out the flags that the driver would refuse, and keeps the rest.
static void dropRefused(Strings &Flags) {
  for (std::string Error; !(Error = errorIn(Flags)).empty();) {
    // The shortest start of the command that has this fault ends in its cause.
    auto Cause = Flags.begin();
    while (errorIn({Flags.begin(), Cause + 1}) != Error)
      ++Cause;
    Flags.erase(Cause);
  }
}

Command editor::translateCommand(Strings Original,
                                 const std::string &IncludeRoot) {
  StringRef Compiler = llvm::sys::path::filename(Original.front());
  StringRef File = Original.back();
  Strings Flags(Original.begin() + 1, Original.end() - 2);
  std::string Language = takeLanguage(Flags);
  llvm::erase_if(Flags,
                 [](StringRef Flag) { return Flag.starts_with("--sarif="); });

  const std::optional<Strings> OfOperator = operatorFlags(File, Flags);
  if (OfOperator)
    Flags.insert(Flags.begin(), OfOperator->begin(), OfOperator->end());

  Command Result;
  Result.FlagError = errorIn(Flags);
  dropRefused(Flags);
  driver::CommandLine Parsed(Flags);
  Result.Arguments = Parsed.passedToClang();
  Result.PluginArguments = Parsed.pluginArguments();
  bool IsForAscend = Result.Arguments != Flags || !Result.FlagError.empty() ||
                     Language == "asc" || Compiler == "ascc" ||
                     Compiler == "bisheng";
  for (StringRef Flag : Flags)
    if (Flag.consume_front("-fplugin-arg-ascc-"))
      Result.PluginArguments.push_back(Flag.str());

  bool NamesAscend =
      Language == "asc" || Parsed.IsForCache ||
      llvm::any_of(Result.PluginArguments, [](StringRef Argument) {
        return Argument.starts_with("arch=");
      });
  // compile_flags.txt, whose compiler this is, speaks for host code as well.
  NamesAscend &= !isHeader(File) && Compiler != "clang-tool";
  bool NamesPlain = Compiler == "ascc" && Language == "c++" && !isHeader(File);
  Result.IsAscend =
      OfOperator || File.ends_with(".asc") || NamesAscend ||
      (!NamesPlain && (isHeader(File) || project::isSourceFile(File)) &&
       documents().holdsKernelCode(File));
  if (!Result.IsAscend && !IsForAscend) {
    Result.Arguments = std::move(Original);
    return Result;
  }

  if (Result.IsAscend) {
    llvm::erase_if(Result.Arguments, isUnfitStandard);
    Language = isHeader(File) ? "c++-header" : "c++";
  }
  llvm::append_range(Result.Arguments, driver::includeFlags(IncludeRoot));
  if (!Language.empty())
    Result.Arguments.push_back("-x" + (Language == "asc" ? "c++" : Language));
  Result.Arguments.insert(Result.Arguments.begin(), Original.front());
  Result.Arguments.insert(Result.Arguments.end(), {"--", File.str()});
  return Result;
}
