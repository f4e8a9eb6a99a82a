//===- StreamOrder.h - What the host has waited for -------------*- C++ -*-===//
//
// Work runs when it is put on a stream. For the 'host-api' rule it stays
// pending until a wait or an event covers it, as it would be on the device.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_MEMORY_STREAMORDER_H
#define ASCC_LIB_RUNTIME_MEMORY_STREAMORDER_H

#include "acl/acl_base.h"
#include "ascc/Checker/Cores/Footprints.h"
#include <map>

namespace ascc::runtime::streams {

/// A launch or a call of the host API.
struct Work {
  /// As in "the launch of 'add'".
  Message Name;
  const Site *Where;
  std::vector<checker::MemoryUse> Uses;
};

/// By stream, how much of its work is known to have ended.
using Progress = std::map<aclrtStream, uint64_t>;

/// Reports conflicts with the pending work of other streams, and adds to that
/// of this one. Returns its number there.
uint64_t submit(aclrtStream Stream, Work Submitted);
/// What work does to memory, in a report.
enum class Verb : uint8_t { Reads, Writes, Frees, Touches };

/// Reports conflicts with all pending work. Does is for a host that does more
/// than to read or write.
void checkHostWork(const Work &Own, std::optional<Verb> Does = std::nullopt);

/// What has ended once all that is on a stream so far has.
Progress mark(aclrtStream Stream);
void makeWait(aclrtStream Stream, const Progress &For);
/// The host has learnt that this much has ended.
void await(const Progress &Ended);
void awaitAll();
bool hasEnded(aclrtStream Stream, uint64_t Number);

} // namespace ascc::runtime::streams

#endif // ASCC_LIB_RUNTIME_MEMORY_STREAMORDER_H
