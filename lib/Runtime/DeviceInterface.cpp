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
  std::fputs("ascc: error: device code is running outside a kernel launch\n",
             stderr);
  std::exit(1);
}

template <typename Operation> static abi::Int issue(const Operation &Op) {
  // A '__host__ __aicore__' function may fill in parameters on the host.
  if constexpr (std::is_same_v<Operation, abi::Narrow<abi::Int>>)
    if (!RunningCore::current())
      return Op.Value;
  RunningCore &C = core();
  // A kernel may wait for another core by copying a flag in again and again.
  C.poll();
  return C.machine().run(Op, __ascc_site);
}

#define OPERATION(Name, Symbol, Unit)                                          \
  abi::Int Symbol(const abi::Name<abi::Int> &Op) noexcept { return issue(Op); }
#include "ascc/ABI/Operations.def"

// A function that serves both sides asks which kind of core it is on.
abi::Int __ascc_query(abi::Query What) noexcept {
  RunningCore *Running = RunningCore::current();
  return Running ? Running->query(What) : 0;
}

unsigned *__ascc_thread_state() noexcept { return core().threadState(); }

abi::Int __ascc_variable(const abi::Variable *V) noexcept {
  return core().addressOf(V);
}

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

void __ascc_call_vf(const abi::Kernel *Function,
                    const void *Arguments) noexcept {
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
