//===- HostCrashes.cpp - Where host code has crashed ----------------------===//

#include "Execution/HostCode.h"
#include "ascc/Findings/Messages/Crash.h"
#include "ascc/Project/Files.h"
#include "llvm/DebugInfo/Symbolize/Symbolize.h"
#include <csignal>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

static Message causeOf(const Isolated &Crash, Limits Allowed) {
  if (Crash.End == Isolated::TooSlow)
    return msg::DoesNotReturn(Allowed.Seconds);
  if (Crash.End == Isolated::TooLarge)
    return msg::TakesAllMemory(Allowed.Megabytes);
  const StringRef LastLine =
      StringRef(Crash.Printed).rtrim().rsplit('\n').second;
  const std::string Said =
      (LastLine.empty() ? StringRef(Crash.Printed) : LastLine).trim().str();
  switch (Crash.Signal) {
  case SIGSEGV:
  case SIGBUS:
    return msg::UnmappedMemory();
  case SIGFPE:
    return msg::DivisionByZero();
  case SIGILL:
  case SIGTRAP:
    return msg::Traps();
  default:
    return msg::EndsProcess(!Said.empty(), Said);
  }
}

sarif::Result run::describeHostCrash(const Environment &Env,
                                     const Isolated &Crash) {
  constexpr size_t MaxCallers = 4;
  static symbolize::LLVMSymbolizer Symbolizer;
  std::vector<sarif::Location> Lines;
  for (const CodeAddress &Frame : Crash.Stack) {
    if (!StringRef(Frame.Library).starts_with(Env.Scratch) ||
        Lines.size() > MaxCallers)
      continue;
    const std::optional<DILineInfo> Line =
        expectedToOptional(Symbolizer.symbolizeCode(
            Frame.Library,
            {Frame.Offset, object::SectionedAddress::UndefSection}));
    if (!Line || !Line->Line)
      continue;
    const std::string File = project::normalised(Line->FileName);
    if (!StringRef(File).contains("/include/c++/") &&
        !StringRef(File).contains("/include/ascend/"))
      Lines.push_back({File, {Line->Line, Line->Column}});
  }
  if (Lines.empty())
    Lines.push_back({Env.KernelFile});
  sarif::Result Finding = toResult(
      msg::HostCodeCrashes(causeOf(Crash, Env.Allowed)), Lines.front());
  for (const sarif::Location &Caller : drop_begin(Lines))
    Finding.Notes.push_back({Caller, word(msg::CalledFromThere())});
  return Finding;
}
