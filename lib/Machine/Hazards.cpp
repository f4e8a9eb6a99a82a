//===- Hazards.cpp - When two accesses of a core conflict -----------------===//

#include "ascc/Machine/Hazards.h"

using namespace ascc;

uint64_t ascc::tile(uint64_t Value, int64_t Bytes) {
  for (int64_t Bits = 8 * Bytes; Bits < 64; Bits *= 2)
    Value = (Value & ((uint64_t{1} << Bits) - 1)) | Value << Bits;
  return Value;
}

/// A queue at the wrong position sets its flags between the wrong pipes.
static std::string adviseOnPosition(const QueueRoute &Route, Pipe Earlier,
                                    Pipe Later) {
  auto IsMissed = [&](Pipe P) {
    return Earlier != Later && (Earlier == P || Later == P) &&
           Route.Producer != P && Route.Consumer != P;
  };
  if (Route.Storage == Place::VecIn && IsMissed(Pipe::MTE3))
    return "a queue at VECIN orders only PIPE_MTE2 and PIPE_V; send output "
           "through a queue at VECOUT, or use TQueBind<VECIN, VECOUT>";
  if (Route.Storage == Place::VecOut && IsMissed(Pipe::MTE2))
    return "a queue at VECOUT orders only PIPE_V and PIPE_MTE3; take input "
           "through a queue at VECIN, or use TQueBind<VECIN, VECOUT>";
  return {};
}

Finding ascc::describeHazard(const Accessor &Earlier, const Accessor &Later,
                             Memory Where, std::string_view Subject,
                             const std::optional<QueueRoute> &Route) {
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
      .advise(Route ? adviseOnPosition(*Route, Earlier.On, Later.On) : "")
      .note(
          Earlier.Where,
          concat(
              apiAt(Earlier.Where), Earlier.Writes ? " writes " : " reads ",
              Earlier.Role ? "it" : "those bytes, which are its staging area,",
              " here",
              Earlier.Where == Later.Where ? ", in an earlier iteration" : ""));
}
