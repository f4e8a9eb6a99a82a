//===- Hazards.cpp - When two accesses of a core conflict -----------------===//

#include "ascc/Machine/Hazards.h"

using namespace ascc;

uint64_t ascc::tile(uint64_t Value, int64_t Bytes) {
  for (int64_t Bits = 8 * Bytes; Bits < 64; Bits *= 2)
    Value = (Value & ((uint64_t{1} << Bits) - 1)) | Value << Bits;
  return Value;
}

Finding ascc::describeHazard(const Accessor &Earlier, const Accessor &Later,
                             Memory Where, std::string_view Subject) {
  std::string What(Subject);
  if (!Later.Role)
    What = "its staging area in UB";
  else if (What.empty() && !*Later.Role)
    What = infoOf(Where).Name;
  else if (What.empty())
    What = concat("its '", Later.Role, "' in ", infoOf(Where).Name);
  std::string Missing =
      Earlier.On == Later.On
          ? concat("a barrier on PIPE_", nameOf(Later.On))
          : concat("a flag ", nameOf(Earlier.On), "_", nameOf(Later.On));
  return Finding{
      Rule::PipeHazard, Later.Where,
      concat(apiAt(Later.Where), Later.Writes ? " writes " : " reads ", What,
             " on PIPE_", nameOf(Later.On), " before the ",
             Earlier.Writes ? "write" : "read", " on PIPE_", nameOf(Earlier.On),
             " is known to have finished; ", Missing, " is missing")}
      .note(
          Earlier.Where,
          concat(
              apiAt(Earlier.Where), Earlier.Writes ? " writes " : " reads ",
              Earlier.Role ? "it" : "those bytes, which are its staging area,",
              " here",
              Earlier.Where == Later.Where ? ", in an earlier iteration" : ""));
}
