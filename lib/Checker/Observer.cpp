//===- Observer.cpp - How a check watches a core --------------------------===//

#include "ascc/Checker/Observer.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/Hazards.h"
#include "ascc/Machine/Operands.h"

using namespace ascc;
using namespace ascc::checker;

Message Location::describe() const {
  if (Owner)
    return msg::OffsetInRegion(Address - Owner->Begin,
                               describeRegion(*Owner, Where), Where);
  return Where == Memory::GM ? msg::MemoryName(Where)
                             : msg::OffsetInMemory(Address, Where);
}

Finding Location::noteOrigin(Finding F) const {
  if (Owner && Owner->Origin)
    F.Notes.push_back({Owner->Origin, describeOrigin(*Owner)});
  return F;
}
