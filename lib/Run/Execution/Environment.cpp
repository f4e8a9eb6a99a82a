//===- Environment.cpp - What building and running need -------------------===//

#include "Execution/Environment.h"
#include "llvm/Demangle/Demangle.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

std::vector<std::string> run::librariesOf(const project::Build &B,
                                          const check::CheckOptions &Options) {
  std::vector<std::string> All = Options.Around.Libraries;
  append_range(All, B.Libraries);
  return All;
}

sarif::Result run::toResult(const Fault &Found, sarif::Location Where) {
  return {{Found.Broken},
          Found.Level == Severity::Error ? sarif::ResultLevel::Error
                                         : sarif::ResultLevel::Warning,
          std::move(Where),
          word(Found.Text)};
}

static constexpr StringRef Undefined = "undefined symbol: ";

bool run::isMissingSymbol(StringRef Message) {
  return Message.contains(Undefined);
}

std::string run::describeLoadError(StringRef Message) {
  if (!isMissingSymbol(Message))
    return ("its code cannot be loaded: " + Message.split(": ").second).str();
  return "no source that ascc has found defines '" +
         demangle(Message.split(Undefined).second.split('\n').first) + "'";
}
