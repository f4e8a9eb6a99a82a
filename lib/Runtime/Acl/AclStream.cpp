//===- AclStream.cpp - Streams and events ---------------------------------===//
//
// Work is done when it is put on a stream, so a stream keeps only its first
// fault since it was last synchronised. StreamOrder.h knows what is pending.
//
//===----------------------------------------------------------------------===//

#include "HostState.h"
#include "Memory/StreamOrder.h"
#include <chrono>
#include <variant>

using namespace ascc;
using namespace ascc::runtime;
using Moment = std::optional<std::chrono::steady_clock::time_point>;

namespace {
struct Event {
  /// Whether it is from aclrtCreateEventExWithFlag.
  bool IsEx = false;
  Moment Recorded = std::nullopt;
  streams::Progress Captured = {};
};

struct Faults {
  std::mutex Lock;
  std::map<aclrtStream, std::pair<aclError, std::string>> ByStream;
};
} // namespace

// These outlive the program's own destructors.
static Handles<std::monostate> &liveStreams() {
  static auto *All = new Handles<std::monostate>("stream");
  return *All;
}
static Handles<Event> &events() {
  static auto *All = new Handles<Event>("event");
  return *All;
}
static Faults &faults() {
  static auto *All = new Faults;
  return *All;
}

bool runtime::checkStream(aclrtStream Stream, const Site *Where) {
  return !Stream || liveStreams().check(Stream, Where) == ACL_SUCCESS;
}

void runtime::failStream(aclrtStream Stream, const Finding &Fault,
                         bool OnCubeCore) {
  aclError Code = OnCubeCore ? ACL_ERROR_RT_AICORE_EXCEPTION
                             : ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;
  if (Fault.Broken == Rule::Launch)
    Code = fail(ACL_ERROR_RT_PARAM_INVALID, Fault.message());
  std::lock_guard Guard(faults().Lock);
  faults().ByStream.try_emplace(Stream, Code, Fault.message());
}

aclError aclrtCreateStream(aclrtStream *Stream) {
  const aclError NoDevice = checkDevice("aclrtCreateStream", takeSite());
  const aclError Error = liveStreams().create(Stream);
  return Error ? Error : NoDevice;
}

aclError aclrtCreateStreamWithConfig(aclrtStream *Stream, uint32_t, uint32_t) {
  return aclrtCreateStream(Stream);
}

aclError aclrtDestroyStream(aclrtStream Stream) {
  streams::await(Stream ? streams::mark(Stream) : streams::Progress());
  return liveStreams().destroy(Stream, takeSite());
}
aclError aclrtDestroyStreamForce(aclrtStream Stream) {
  return aclrtDestroyStream(Stream);
}

aclError aclrtSynchronizeStream(aclrtStream Stream) {
  if (!checkStream(Stream, takeSite()))
    return ACL_ERROR_RT_PARAM_INVALID;
  streams::await(streams::mark(Stream));
  std::lock_guard Guard(faults().Lock);
  auto Fault = faults().ByStream.extract(Stream);
  return Fault ? fail(Fault.mapped().first, Fault.mapped().second)
               : ACL_SUCCESS;
}

aclError aclrtSynchronizeStreamWithTimeout(aclrtStream Stream, int32_t) {
  return aclrtSynchronizeStream(Stream);
}

aclError aclrtStreamQuery(aclrtStream Stream, aclrtStreamStatus *Status) {
  if (!checkStream(Stream, takeSite()))
    return ACL_ERROR_RT_PARAM_INVALID;
  if (!Status)
    return fail(ACL_ERROR_INVALID_PARAM, "the pointer for the status is null");
  streams::await(streams::mark(Stream));
  *Status = ACL_STREAM_STATUS_COMPLETE;
  return ACL_SUCCESS;
}

aclError aclrtSynchronizeDevice() {
  streams::awaitAll();
  std::lock_guard Guard(faults().Lock);
  auto All = std::exchange(faults().ByStream, {});
  return All.empty()
             ? ACL_SUCCESS
             : fail(All.begin()->second.first, All.begin()->second.second);
}

aclError aclrtCreateEvent(aclrtEvent *Handle) {
  return events().create(Handle);
}
aclError aclrtCreateEventWithFlag(aclrtEvent *Handle, uint32_t) {
  return aclrtCreateEvent(Handle);
}
aclError aclrtCreateEventExWithFlag(aclrtEvent *Handle, uint32_t) {
  return events().create(Handle, {/*IsEx=*/true});
}
aclError aclrtDestroyEvent(aclrtEvent Handle) {
  return events().destroy(Handle, takeSite());
}

aclError aclrtSynchronizeEvent(aclrtEvent Handle) {
  return events().with(Handle, takeSite(), [](Event &E) {
    streams::await(E.Captured);
    return ACL_SUCCESS;
  });
}

template <typename Function>
static aclError useOnStream(aclrtEvent Handle, aclrtStream Stream,
                            Function Use) {
  const Site *Where = takeSite();
  return checkStream(Stream, Where) ? events().with(Handle, Where, Use)
                                    : ACL_ERROR_RT_PARAM_INVALID;
}

aclError aclrtRecordEvent(aclrtEvent Handle, aclrtStream Stream) {
  return useOnStream(Handle, Stream, [&](Event &E) {
    E = {E.IsEx, std::chrono::steady_clock::now(), streams::mark(Stream)};
    return ACL_SUCCESS;
  });
}

aclError aclrtResetEvent(aclrtEvent Handle, aclrtStream Stream) {
  return useOnStream(Handle, Stream, [](Event &E) -> aclError {
    if (E.IsEx)
      return fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
                  "an event from aclrtCreateEventExWithFlag cannot be reset");
    E = {};
    return ACL_SUCCESS;
  });
}

aclError aclrtStreamWaitEvent(aclrtStream Stream, aclrtEvent Handle) {
  return useOnStream(Handle, Stream, [&](Event &E) {
    streams::makeWait(Stream, E.Captured);
    return ACL_SUCCESS;
  });
}

aclError aclrtQueryEventStatus(aclrtEvent Handle,
                               aclrtEventRecordedStatus *Status) {
  return events().with(Handle, takeSite(), [&](Event &E) -> aclError {
    if (!Status)
      return fail(ACL_ERROR_INVALID_PARAM,
                  "the pointer for the status is null");
    streams::await(E.Captured);
    *Status = E.Recorded || E.IsEx ? ACL_EVENT_RECORDED_STATUS_COMPLETE
                                   : ACL_EVENT_RECORDED_STATUS_NOT_READY;
    return ACL_SUCCESS;
  });
}

static aclError readEvent(aclrtEvent Handle, const Site *Where, Moment &When) {
  return events().with(Handle, Where, [&](Event &E) {
    When = E.Recorded;
    return ACL_SUCCESS;
  });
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
