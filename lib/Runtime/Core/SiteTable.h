//===- SiteTable.h - Sites with the calls that lead to them -----*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_CORE_SITETABLE_H
#define ASCC_LIB_RUNTIME_CORE_SITETABLE_H

#include "ascc/Findings/Finding.h"
#include <array>
#include <map>
#include <mutex>

namespace ascc::runtime {

/// A record of the program, as it is reached through one call.
template <typename Record> struct Called {
  const Record *Original;
  const Site *Caller;
  Record Copy;
};

/// Has one copy of a record for each chain of calls, as long as a launch lasts.
class SiteTable {
public:
  const Called<Site> &find(const Site *Where, const Site *Caller);
  const Called<abi::PlainAccess> &find(const abi::PlainAccess *What,
                                       const Site *Caller);

private:
  template <typename Record>
  using Copies =
      std::map<std::pair<const Record *, const Site *>, Called<Record>>;

  std::mutex Lock;
  Copies<Site> Sites;
  Copies<abi::PlainAccess> Accesses;
};

/// Spares a core most of the table's lookups.
template <typename Record> class SiteCache {
public:
  const Record &find(SiteTable &Table, const Record *Original,
                     const Site *Caller) {
    if (!Caller)
      return *Original;
    const Called<Record> *&Known =
        Recent[(uintptr_t(Original) ^ uintptr_t(Caller) / 2) / 8 %
               Recent.size()];
    if (!Known || Known->Original != Original || Known->Caller != Caller)
      Known = &Table.find(Original, Caller);
    return Known->Copy;
  }

private:
  std::array<const Called<Record> *, 127> Recent = {};
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CORE_SITETABLE_H
