//===- ThreadHost.h - What SIMT threads ask of their core -------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_SIMT_THREADHOST_H
#define ASCC_LIB_RUNTIME_SIMT_THREADHOST_H

#include "Sync/Polling.h"
#include "ascc/Checker/Threads/ThreadChecks.h"

namespace ascc::runtime {

class ThreadHost : public checker::InstrumentedCore {
public:
  using InstrumentedCore::InstrumentedCore;

  /// Null if the run is not checked.
  virtual std::unique_ptr<checker::ThreadChecks>
  makeThreadChecks(const checker::ThreadMemory &Reach,
                   abi::ThreadState &State) = 0;

  /// As admit, and checks that the memory has atomics of this size.
  virtual std::optional<checker::Access>
  admitAtomic(const checker::Operand &O, int64_t Bytes, const Site *Where) = 0;

  /// Gives an offset in UB the tag of the variable that it is in. If that is
  /// none, a pure SIMT kernel has overrun the last one in front of it.
  virtual int64_t tagOffset(int64_t Offset) const = 0;

  virtual const Site *kernelSite() const = 0;

  /// Counts one step of a loop that may be waiting for another core.
  virtual void poll() = 0;
  /// Lets others run, or waits for them, if this core has been polling in vain
  /// at a place.
  virtual void pauseIfIdle(const Site *Where) = 0;

  /// Detail says more about the access, as in "at offset 64 of UB".
  virtual void report(Finding F, const Message &Detail = {}) = 0;

  Polling Polls;

protected:
  ~ThreadHost() = default;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SIMT_THREADHOST_H
