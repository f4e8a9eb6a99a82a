//===- Hazards.cpp - When two accesses of a core conflict -----------------===//

#include "ascc/Machine/Hazards.h"
#include "ascc/Findings/Messages/CoreRace.h"
#include "ascc/Findings/Messages/PipeHazard.h"
#include "ascc/Findings/Messages/Places.h"

using namespace ascc;

uint64_t ascc::tile(uint64_t Value, int64_t Bytes) {
  for (int64_t Bits = 8 * Bytes; Bits < 64; Bits *= 2)
    Value = (Value & ((uint64_t{1} << Bits) - 1)) | Value << Bits;
  return Value;
}

/// A queue at the wrong position sets its flags between the wrong pipes.
static Message adviseOnPosition(const QueueRoute &Route, Pipe Earlier,
                                Pipe Later) {
  auto IsMissed = [&](Pipe P) {
    return Earlier != Later && (Earlier == P || Later == P) &&
           Route.Producer != P && Route.Consumer != P;
  };
  if (Route.Storage == Place::VecIn && IsMissed(Pipe::MTE3))
    return msg::UseQueueAtVecOut();
  if (Route.Storage == Place::VecOut && IsMissed(Pipe::MTE2))
    return msg::UseQueueAtVecIn();
  return {};
}

Finding ascc::describeHazard(CoreKind Kind, const Accessor &Earlier,
                             const Accessor &Later, Memory Where,
                             Message Subject,
                             const std::optional<QueueRoute> &Route) {
  if (!Later.Name)
    Subject = msg::StagingArea();
  else if (Subject.empty())
    Subject = *Later.Name
                  ? msg::OperandInMemory(ApiParameter{Later.Name}, Where)
                  : msg::MemoryName(Where);

  const Message Other = msg::EarlierAccess(Earlier.Writes, !Earlier.Name,
                                           Earlier.Where == Later.Where);
  // A pipe that the core lacks stands for the cube core that serves it.
  if (!hasPipe(Kind, Earlier.On))
    return Finding{Later.Where,
                   msg::BeforeServer(Later.Writes, std::move(Subject),
                                     Earlier.Writes, apiAt(Earlier.Where))}
        .advise(msg::AwaitServer())
        .note(Earlier.Where, Other);
  if (!hasPipe(Kind, Later.On))
    return Finding{Later.Where,
                   msg::BeforeClient(Later.Writes, std::move(Subject),
                                     Earlier.Writes, Earlier.On)}
        .note(Earlier.Where, Other);
  return Finding{Later.Where, msg::Hazard(Later.Writes, std::move(Subject),
                                          Later.On, Earlier.Writes, Earlier.On,
                                          Earlier.On == Later.On)}
      .advise(Route ? adviseOnPosition(*Route, Earlier.On, Later.On)
                    : Message())
      .note(Earlier.Where, Other);
}
