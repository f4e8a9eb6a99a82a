//===- CoreChecks.h - The checks that watch one core ------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_CORE_CORECHECKS_H
#define ASCC_LIB_RUNTIME_CORE_CORECHECKS_H

#include "LaunchState.h"
#include "Units/StatusRegister.h"
#include "ascc/Checker/Cores/PolledFlags.h"

#include "ascc/Checker/Cores/StaleCache.h"
#include "ascc/Checker/Data/Uninit.h"
#include "ascc/Checker/Pipes/Trace.h"
#include "ascc/Checker/Pipes/Traps.h"
#include "ascc/Checker/Profile/CoreProfile.h"
#include "ascc/Checker/Registers/RegisterChecks.h"

namespace ascc::runtime {

/// Hands what a core does to those checks that the options leave on.
class CoreChecks {
public:
  /// TraceRoom is how many slices of the trace this core may fill.
  CoreChecks(checker::InstrumentedCore &Core, checker::CoreOrder &Order,
             LaunchState &Owner, size_t TraceRoom);
  CoreChecks(const CoreChecks &) = delete;
  CoreChecks &operator=(const CoreChecks &) = delete;

  template <typename... Parameters, typename... Arguments>
  void tell(void (checker::Observer::*Event)(Parameters...),
            const Arguments &...Details) {
    for (checker::Observer *Check : Active)
      (Check->*Event)(Details...);
  }

  /// Only the trace and the profile show the flags that queues set.
  bool watches(Flag F) const {
    return TimesPipes || (!F.isInternal() && !Active.empty());
  }

  void closeFootprints() {
    Footprints.close();
    Cache.close();
  }
  /// They cost nothing until this is first called.
  checker::Traps &traps();

  StatusRegister Status;
  checker::FootprintLog Footprints;
  checker::DataCache Cache;
  checker::PolledFlags Flags;
  checker::CoreTrace Trace;
  std::optional<checker::CoreProfile> Profile;
  checker::UninitCheck Unwritten;
  checker::RegisterChecks Registers;

private:
  checker::InstrumentedCore &Core;
  std::vector<std::unique_ptr<checker::Observer>> PipeChecks;
  std::optional<checker::Traps> Traps;
  std::vector<checker::Observer *> Active;
  bool TimesPipes = false;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CORE_CORECHECKS_H
