//===- Toolchain.cpp - Finding ascc's and Clang's programs ----------------===//

#include "ascc/Driver/Toolchain.h"
#include "ascc/Driver/Process.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace ascc;
using namespace llvm;
using namespace llvm::sys;

std::string driver::findRoot() {
  const std::string Program = fs::getMainExecutable("", nullptr);
  return path::parent_path(path::parent_path(Program)).str();
}

Expected<std::string> driver::findClang() {
  const StringRef Named = std::getenv("ASCC_CLANG");
  // Asking for the version would slow every compile, and the plugin checks it.
  if (Named.empty() && fs::can_execute(ASCC_CLANG))
    return ASCC_CLANG;

  auto Refuse = [](const Twine &Why) {
    return createStringError("ascc needs Clang " ASCC_CLANG_MAJOR ", but " +
                             Why);
  };
  const ErrorOr<std::string> Found =
      findProgramByName(Named.empty() ? "clang++-" ASCC_CLANG_MAJOR : Named);
  if (!Found || !fs::can_execute(*Found))
    return Named.empty() ? Refuse("found none; install clang-" ASCC_CLANG_MAJOR
                                  ", or set ASCC_CLANG to its clang++")
                         : Refuse("ASCC_CLANG is '" + Named +
                                  "', which is not a program");

  Expected<Captured> Run = capture({*Found, "--version"}, /*Seconds=*/60);
  if (!Run)
    return Run.takeError();
  const StringRef Version = StringRef(Run->Output).split('\n').first;
  if (!Version.contains("clang version " ASCC_CLANG_MAJOR "."))
    return Refuse("'" + *Found + "' is " +
                  (Version.empty() ? "not Clang" : Version));
  return *Found;
}

Expected<std::string> driver::findClangd() {
  Expected<std::string> Clang = findClang();
  if (!Clang)
    return Clang.takeError();
  SmallString<128> Real;
  if (std::error_code Failure = fs::real_path(*Clang, Real))
    return createFileError(*Clang, Failure);
  const std::string Clangd = (path::parent_path(Real) + "/clangd").str();
  if (!fs::can_execute(Clangd))
    return createStringError("there is no clangd at '" + Clangd +
                             "'; install clangd-" ASCC_CLANG_MAJOR);
  return Clangd;
}
