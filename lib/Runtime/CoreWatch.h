//===- CoreWatch.h - The checks that watch one core -------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_COREWATCH_H
#define ASCC_LIB_RUNTIME_COREWATCH_H

#include "PolledFlags.h"
#include "StatusRegister.h"
#include "ascc/Checker/EventIds.h"
#include "ascc/Checker/PipeHazard.h"
#include "ascc/Checker/StaleCache.h"
#include "ascc/Checker/Trace.h"
#include "ascc/Checker/Traps.h"
#include "ascc/Checker/Uninit.h"

namespace ascc::runtime {

class RunningCore;

/// Hands what a core does to those checks that the options leave on.
class CoreWatch final : public checker::ObservedCore {
public:
  /// TraceRoom is how many slices of the trace this core may fill.
  CoreWatch(RunningCore &Core, size_t TraceRoom);
  CoreWatch(const CoreWatch &) = delete;
  CoreWatch &operator=(const CoreWatch &) = delete;

  template <typename... Parameters, typename... Arguments>
  void tell(void (checker::Observer::*Event)(Parameters...),
            const Arguments &...Details) {
    for (checker::Observer *Check : Active)
      (Check->*Event)(Details...);
  }

  const Clock &knownTo(Pipe P) const override;
  Stamp earliestAlike(Pipe P) const override;
  void assumeOrder(Pipe Earlier, Pipe Later) override;
  checker::Spot spotOf(const checker::Access &A,
                       int64_t Address) const override;
  char *hostAddress(Memory M, int64_t Address) const override;
  const checker::ByteSet *unwrittenAround(int64_t Address) const override;
  void forEachLocked(
      int64_t Begin, int64_t End,
      const std::function<void(int64_t, int64_t)> &Each) const override;
  const std::vector<Flow> &flowsOf(const checker::Instruction &I) override;
  void reportAccess(Finding F, Message Detail) override;

  void checkForeignWrite(const checker::Access &A, const Site *Where,
                         const Clock &Known, const Message &Writer) {
    Hazards.remoteWrite(A, Where, Known, Writer);
  }
  void closeFootprints() {
    Footprints.close();
    Cache.close();
  }
  /// They cost nothing until this is first called.
  checker::Traps &traps();

  StatusRegister Status{*this};
  checker::FootprintLog Footprints;
  checker::DataCache Cache;
  PolledFlags Flags;
  checker::CoreTrace Picture;
  checker::UninitCheck Unwritten;

private:
  RunningCore &Core;
  checker::PipeHazardCheck Hazards;
  checker::EventIdCheck EventIds;
  std::optional<checker::Traps> Traps;
  std::vector<checker::Observer *> Active;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_COREWATCH_H
