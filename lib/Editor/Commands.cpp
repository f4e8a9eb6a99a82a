//===- Commands.cpp - A project's commands, for clangd --------------------===//

#include "Commands.h"
#include "Documents.h"
#include "OperatorFlags.h"
#include "ascc/Driver/CommandLine.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/HostPlan.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::editor;
using namespace ascc::options;
using llvm::StringRef;
using Strings = std::vector<std::string>;

/// Takes out the options of one kind, and returns the value of the last.
static std::string takeOut(Strings &Flags, OptionId Id) {
  std::string Value;
  Strings Rest;
  for (const ParsedOption &Option : llvm::cantFail(parse(Flags, Driver))) {
    if (Option.Id == Id)
      Value = Option.Value;
    else
      llvm::append_range(Rest, Option.Words);
  }
  Flags = std::move(Rest);
  return Value;
}

/// A file that has no command borrows one, perhaps from C or from older C++.
static bool isUnfitStandard(StringRef Flag) {
  if (!Flag.consume_front("-std="))
    return false;
  StringRef Year = Flag.split("++").second;
  return llvm::is_contained({"", "98", "03", "0x", "11", "1y", "14"}, Year);
}

/// Why the driver would refuse these flags, if it would.
static std::string errorIn(llvm::ArrayRef<std::string> Flags) {
  return toString(driver::CommandLine::parse(Flags).takeError());
}

/// Takes out the flags that the driver would refuse, and keeps the rest.
/// Returns what is wrong with the first.
static std::string dropRefused(Strings &Flags) {
  std::string First = errorIn(Flags);
  for (std::string Error = First; !Error.empty(); Error = errorIn(Flags)) {
    // The shortest start of the command that has this fault ends in its cause.
    size_t Cause = 0;
    while (errorIn(llvm::ArrayRef(Flags).take_front(Cause + 1)) != Error)
      ++Cause;
    Flags.erase(Flags.begin() + Cause);
  }
  return First;
}

Command editor::translateCommand(Strings Original,
                                 const std::string &IncludeRoot) {
  StringRef Compiler = llvm::sys::path::filename(Original.front());
  StringRef File = Original.back();
  Strings Flags(Original.begin() + 1, Original.end() - 2);
  Command Result;
  // Only the last flag can lack its value.
  Result.FlagError = toString(parse(Flags, Driver).takeError());
  if (!Result.FlagError.empty())
    Flags.pop_back();
  std::string Language = takeOut(Flags, OPT_x);
  takeOut(Flags, OPT_sarif);

  const std::optional<Strings> OfOperator = operatorFlags(File, Flags);
  if (OfOperator)
    Flags.insert(Flags.begin(), OfOperator->begin(), OfOperator->end());

  if (std::string Error = dropRefused(Flags); !Error.empty())
    Result.FlagError = std::move(Error);
  const driver::CommandLine Parsed =
      llvm::cantFail(driver::CommandLine::parse(Flags));
  Result.Arguments = Parsed.ClangArguments;
  Result.PluginArguments = Parsed.PluginArguments;
  bool IsForAscend = Result.Arguments != Flags || !Result.FlagError.empty() ||
                     Language == "asc" || Compiler == "ascc" ||
                     Compiler == "bisheng";
  for (StringRef Flag : Flags)
    if (Flag.starts_with(PluginPrefix))
      Result.PluginArguments.push_back(Flag.str());

  bool NamesAscend =
      Language == "asc" || Parsed.IsForCache ||
      llvm::any_of(Result.PluginArguments, [](StringRef Argument) {
        return Argument.starts_with(spell(OPT_arch));
      });
  // compile_flags.txt, whose compiler this is, speaks for host code as well.
  NamesAscend &= !isHeader(File) && Compiler != "clang-tool";
  bool NamesPlain = Compiler == "ascc" && Language == "c++" && !isHeader(File);
  Result.IsAscend =
      OfOperator || File.ends_with(".asc") || NamesAscend ||
      (!NamesPlain && (isHeader(File) || project::isSourceFile(File)) &&
       documents().holdsKernelCode(File));
  Result.IsHostFile = !Result.IsAscend &&
                      !project::operatorOfHostFile(File).empty() &&
                      (isHeader(File) || project::isSourceFile(File));
  if (!Result.IsAscend && !Result.IsHostFile && !IsForAscend) {
    Result.Arguments = std::move(Original);
    return Result;
  }

  if (Result.IsAscend || Result.IsHostFile) {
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
