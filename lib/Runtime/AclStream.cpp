//===- AclStream.cpp - Streams and events ---------------------------------===//
//
// Work is done when it is put on a stream, so all that a stream keeps is the
// first fault since it was last synchronised.
//
//===----------------------------------------------------------------------===//

#include "HostState.h"
#include <chrono>
#include <variant>

using namespace ascc;
using namespace ascc::runtime;
using Moment = std::optional<std::chrono::steady_clock::time_point>;

namespace {
struct Faults {
  std::mutex Lock;
  std::map<aclrtStream, std::pair<aclError, std::string>> ByStream;
};
} // namespace

// These outlive the program's own destructors.
static Handles<std::monostate> &streams() {
  static auto *All = new Handles<std::monostate>("stream");
  return *All;
}
static Handles<Moment> &events() {
  static auto *All = new Handles<Moment>("event");
  return *All;
}
static Faults &faults() {
  static auto *All = new Faults;
  return *All;
}

bool runtime::checkStream(aclrtStream Stream, const Site *Where) {
  return !Stream || streams().check(Stream, Where) == ACL_SUCCESS;
}

void runtime::failStream(aclrtStream Stream, const Finding &Fault,
                         bool OnCubeCore) {
  aclError Code = OnCubeCore ? ACL_ERROR_RT_AICORE_EXCEPTION
                             : ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;
  if (Fault.Broken == Rule::Launch)
    Code = fail(ACL_ERROR_RT_PARAM_INVALID, Fault.Message);
  std::lock_guard Guard(faults().Lock);
  faults().ByStream.try_emplace(Stream, Code, Fault.Message);
}

aclError aclrtCreateStream(aclrtStream *Stream) {
  return streams().create(Stream);
}

aclError aclrtCreateStreamWithConfig(aclrtStream *Stream, uint32_t, uint32_t) {
  return aclrtCreateStream(Stream);
}

aclError aclrtDestroyStream(aclrtStream Stream) {
  return streams().destroy(Stream, takeSite());
}
aclError aclrtDestroyStreamForce(aclrtStream Stream) {
  return aclrtDestroyStream(Stream);
}

aclError aclrtSynchronizeStream(aclrtStream Stream) {
  if (!checkStream(Stream, takeSite()))
    return ACL_ERROR_RT_PARAM_INVALID;
  std::lock_guard Guard(faults().Lock);
  auto Fault = faults().ByStream.extract(Stream);
  return Fault ? fail(Fault.mapped().first, Fault.mapped().second)
               : ACL_SUCCESS;
}

aclError aclrtSynchronizeStreamWithTimeout(aclrtStream Stream, int32_t) {
  return aclrtSynchronizeStream(Stream);
}

aclError aclrtSynchronizeDevice() {
  std::lock_guard Guard(faults().Lock);
  auto All = std::exchange(faults().ByStream, {});
  return All.empty()
             ? ACL_SUCCESS
             : fail(All.begin()->second.first, All.begin()->second.second);
}

aclError aclrtCreateEvent(aclrtEvent *Event) { return events().create(Event); }
aclError aclrtCreateEventWithFlag(aclrtEvent *Event, uint32_t) {
  return aclrtCreateEvent(Event);
}
aclError aclrtCreateEventExWithFlag(aclrtEvent *Event, uint32_t) {
  return aclrtCreateEvent(Event);
}
aclError aclrtDestroyEvent(aclrtEvent Event) {
  return events().destroy(Event, takeSite());
}
aclError aclrtSynchronizeEvent(aclrtEvent Event) {
  return events().check(Event, takeSite());
}

static aclError setEvent(aclrtEvent Event, aclrtStream Stream, Moment When) {
  const Site *Where = takeSite();
  if (!checkStream(Stream, Where))
    return ACL_ERROR_RT_PARAM_INVALID;
  return events().with(Event, Where, [&](Moment &Recorded) {
    Recorded = When;
    return ACL_SUCCESS;
  });
}

aclError aclrtRecordEvent(aclrtEvent Event, aclrtStream Stream) {
  return setEvent(Event, Stream, std::chrono::steady_clock::now());
}

aclError aclrtResetEvent(aclrtEvent Event, aclrtStream Stream) {
  return setEvent(Event, Stream, std::nullopt);
}

aclError aclrtStreamWaitEvent(aclrtStream Stream, aclrtEvent Event) {
  const Site *Where = takeSite();
  return checkStream(Stream, Where) ? events().check(Event, Where)
                                    : ACL_ERROR_RT_PARAM_INVALID;
}

static aclError readEvent(aclrtEvent Event, const Site *Where, Moment &When) {
  return events().with(Event, Where, [&](Moment &Recorded) {
    When = Recorded;
    return ACL_SUCCESS;
  });
}

aclError aclrtQueryEventStatus(aclrtEvent Event,
                               aclrtEventRecordedStatus *Status) {
  Moment When;
  if (aclError Error = readEvent(Event, takeSite(), When))
    return Error;
  if (!Status)
    return fail(ACL_ERROR_INVALID_PARAM, "the pointer for the status is null");
  *Status = When ? ACL_EVENT_RECORDED_STATUS_COMPLETE
                 : ACL_EVENT_RECORDED_STATUS_NOT_READY;
  return ACL_SUCCESS;
}

aclError aclrtEventElapsedTime(float *Milliseconds, aclrtEvent Start,
                               aclrtEvent End) {
  const Site *Where = takeSite();
  Moment From;
  Moment To;
  if (aclError Error = readEvent(Start, Where, From))
    return Error;
  if (aclError Error = readEvent(End, Where, To))
    return Error;
  if (!Milliseconds)
    return fail(ACL_ERROR_INVALID_PARAM, "the pointer for the time is null");
  if (!From || !To)
    return fail(ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID,
                "the event has not been recorded");
  *Milliseconds = std::chrono::duration<float, std::milli>(*To - *From).count();
  return ACL_SUCCESS;
}
