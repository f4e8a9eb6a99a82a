//===- SiteTable.cpp - Sites with the calls that lead to them -------------===//

#include "SiteTable.h"

using namespace ascc;
using namespace ascc::runtime;

/// A recursive call stands for all that it makes of itself.
static const Site *withoutCycle(const Site &Where, const Site *Caller) {
  for (const Site *Call = Caller; Call; Call = Call->CalledFrom)
    if (std::tie(Call->File, Call->Line, Call->Column, Call->Api) ==
        std::tie(Where.File, Where.Line, Where.Column, Where.Api))
      return Call->CalledFrom;
  return Caller;
}

const Called<Site> &SiteTable::find(const Site *Where, const Site *Caller) {
  Caller = withoutCycle(*Where, Caller);
  Site Copy = *Where;
  Copy.CalledFrom = Caller;
  std::lock_guard Guard(Lock);
  return Sites.try_emplace({Where, Caller}, Called<Site>{Where, Caller, Copy})
      .first->second;
}

const Called<abi::PlainAccess> &SiteTable::find(const abi::PlainAccess *What,
                                                const Site *Caller) {
  abi::PlainAccess Copy = *What;
  Copy.Where = &find(What->Where, Caller).Copy;
  std::lock_guard Guard(Lock);
  return Accesses
      .try_emplace({What, Caller}, Called<abi::PlainAccess>{What, Caller, Copy})
      .first->second;
}
