//===- DeviceInterface.cpp - The functions that device code calls ---------===//

#include "Format.h"
#include "RunningCore.h"
#include "ascc/Machine/ControlOperations.h"
#include <cstdio>
#include <cstdlib>

using namespace ascc;
using namespace ascc::runtime;

__thread const Site *__ascc_site;

static RunningCore &core() {
  if (RunningCore *Running = RunningCore::current())
    return *Running;
  std::fputs("ascc: error: device code is running outside a kernel launch\n", stderr);
  std::exit(1);
}

// A kernel may wait for another core by copying a flag in again and again.
#define OPERATION(Name, Symbol, Unit)                                          \
  abi::Int Symbol(const abi::Name<abi::Int> &Op) noexcept {                    \
    RunningCore &C = core();                                                   \
    C.poll();                                                                  \
    return C.machine().run(Op, __ascc_site);                                   \
  }
#include "ascc/ABI/Operations.def"

abi::Int __ascc_query(abi::Query What) noexcept { return core().query(What); }

abi::Int __ascc_variable(const abi::Variable *V) noexcept { return core().addressOf(V); }

// The optimiser may hoist this out of code that never runs on the host.
char *__ascc_base(Memory M) noexcept {
  RunningCore *Running = RunningCore::current();
  return Running ? Running->base(M) : nullptr;
}

void __ascc_poll() noexcept {
  if (RunningCore *Running = RunningCore::current())
    Running->poll();
}

void __ascc_configure_threads(abi::Int X, abi::Int Y, abi::Int Z) noexcept {
  core().configureThreads({X, Y, Z});
}

void __ascc_call_vf(const abi::Kernel *Function, const void *Arguments) noexcept {
  core().callVectorFunction(*Function, Arguments, __ascc_site);
}

void __ascc_print(const char *Format, const abi::PrintArgument *Arguments,
                  abi::Int Count) noexcept {
  core().print(format(Format, Arguments, Count));
}

void __ascc_assert_failed(const char *Condition) noexcept {
  core().report({Rule::Assert, __ascc_site,
                 Condition ? concat("assertion '", Condition, "' failed")
                           : concat("the kernel calls ", apiAt(__ascc_site))});
  core().stop();
}
