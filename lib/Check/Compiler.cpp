//===- Compiler.cpp - One run of the compiler -----------------------------===//

#include "ascc/Check/Compiler.h"
#include "ascc/Driver/CommandLine.h"
#include "ascc/Driver/Process.h"
#include "ascc/Driver/Toolchain.h"
#include "ascc/Project/Files.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

bool Compilation::lacksHeader() const {
  return any_of(Diagnostics,
                [](const sarif::Result &D) { return D.Meaning.LacksHeader; });
}

Expected<Compiler> Compiler::find(unsigned Seconds) {
  Expected<std::string> Clang = driver::findClang();
  if (!Clang)
    return Clang.takeError();
  return Compiler{*Clang, driver::findRoot(), Seconds};
}

Expected<driver::Captured> Compiler::run(ArrayRef<std::string> Flags) const {
  Expected<driver::CommandLine> Parsed = driver::CommandLine::parse(Flags);
  if (!Parsed)
    return Parsed.takeError();
  std::vector<std::string> Command = Parsed->forClang(Root);
  Command.insert(Command.begin(), Clang);
  return driver::capture(Command, Seconds);
}

void check::normalisePaths(sarif::Result &D) {
  auto Normalise = [](sarif::Location &Where) {
    if (!Where.File.empty())
      Where.File = project::normalised(Where.File);
  };
  Normalise(D.Where);
  for (sarif::Note &N : D.Notes)
    Normalise(N.Where);
  for (sarif::Replacement &Part : D.Fix)
    Normalise(Part.Deleted);
}

static Error readAnswer(const driver::Captured &Run, Compilation &Into) {
  if (Run.Status != 0 && Run.Status != 1)
    return createStringError("the compiler crashed");
  // Clang's driver may have printed something before the log.
  const StringRef Errors = Run.Errors;
  auto Diagnostics = sarif::read(Errors.substr(Errors.find("{\n")));
  auto Parsed = expectedToOptional(json::parse<Summary>(Run.Output));
  if (!Diagnostics || !Parsed)
    return createStringError("the compiler failed: " +
                             Errors.ltrim().split('\n').first);
  Into.Parsed = std::move(*Parsed);
  Into.Diagnostics = std::move(*Diagnostics);
  for_each(Into.Diagnostics, normalisePaths);
  return Error::success();
}

Compilation Compiler::analyse(const std::string &File,
                              std::vector<std::string> Flags) const {
  Flags.insert(Flags.begin(), {"-fsyntax-only", "-Rascc"});
  return compile(File, std::move(Flags));
}

Compilation Compiler::compile(const std::string &File,
                              std::vector<std::string> Flags) const {
  // Clang's own warnings are the project's business.
  Flags.insert(Flags.begin(), {"-Wno-everything", "-fdiagnostics-format=sarif",
                               "-fno-spell-checking", "-ferror-limit=100",
                               "-fno-crash-diagnostics",
                               options::spell(options::OPT_summary)});
  Flags.insert(Flags.end(), {"-x", "asc", File});

  Compilation Result;
  Expected<driver::Captured> Run = run(Flags);
  if (!Run) {
    Result.Failure = toString(Run.takeError());
    return Result;
  }
  Result.CpuSeconds = Run->CpuSeconds;
  Result.Failure = Run->WasTooSlow
                       ? concat("the compiler took more than ", Seconds, " s")
                       : toString(readAnswer(*Run, Result));
  return Result;
}
