//===- Trace.cpp - A trace of the pipes, for Perfetto ---------------------===//

#include "ascc/Checker/Pipes/Trace.h"
#include "../Json.h"
#include "ascc/Checker/Report.h"
#include <utility>

using namespace ascc::checker;

void CoreTrace::beginBlock(int64_t Index) {
  Block = Index;
  Free.fill(*std::max_element(Free.begin(), Free.end()));
  Ends = {};
  Raised.clear();
  Fault.clear();
}

auto CoreTrace::add(const Instruction &I, int64_t NotBefore) -> Slice * {
  IsCutShort |= Slices.size() == Room;
  if (IsCutShort)
    return nullptr;
  Slice S{I.Where, I.On, I.Does, I.Signal, Block, 0, 0, 0, 0};
  S.Start = std::max(NotBefore, Free[size_t(I.On)]);
  for (size_t P = 0; P < NumPipes; ++P)
    if (size_t Known =
            std::min<size_t>(Core.knownTo(I.On)[Pipe(P)], Ends[P].size()))
      S.Start = std::max(S.Start, Ends[P][Known - 1]);
  const Cost Own = costOf(I, Chip);
  S.Read = Own.BytesRead;
  S.Written = Own.BytesWritten;
  S.Fault = std::exchange(Fault, {});
  S.Ticks = 1 + Own.cyclesAmong(Cores, Chip);
  Free[size_t(I.On)] = S.Start + S.Ticks;
  return &Slices.emplace_back(std::move(S));
}

void CoreTrace::after(const Instruction &I) {
  // The loads and stores of a vector function are part of its one slice.
  if (isOwnAccess(I) && I.On != Pipe::S)
    return;
  if (const Slice *S = add(I, 0))
    Ends[size_t(I.On)].push_back(S->Start + S->Ticks);
}

void CoreTrace::synchronise(const Instruction &I) {
  auto Set = std::find_if(Raised.begin(), Raised.end(), [&](size_t Index) {
    return I.Does == Opcode::Wait && Slices[Index].Signal == I.Signal;
  });
  Slice *S = add(I, Set == Raised.end() ? 0 : Slices[*Set].Start + 1);
  if (S && Set != Raised.end()) {
    S->After = *Set;
    Raised.erase(Set);
  } else if (S && I.Does == Opcode::Set) {
    Raised.push_back(Slices.size() - 1);
  }
}

void Trace::add(const CoreTrace &Core, const std::string &Name,
                std::string_view Kernel) {
  auto Emit = [&](const Json &Event) { Events += ",\n" + dump(Event); };
  auto Label = [&](const char *What, size_t Process, Pipe P, std::string Text) {
    Emit({{"ph", "M"},
          {"name", What},
          {"pid", Process},
          {"tid", int(P) + 1},
          {"args", {{"name", std::move(Text)}}}});
  };
  size_t Process =
      std::find(Cores.begin(), Cores.end(), Name) - Cores.begin() + 1;
  if (Process > Cores.size()) {
    Cores.push_back(Name);
    Label("process_name", Process, Pipe::S, Name + " (order, not device time)");
  }
  auto EventAt = [&](const CoreTrace::Slice &S, const char *Phase,
                     std::string_view Title) {
    return Json{{"ph", Phase},
                {"name", Title},
                {"pid", Process},
                {"tid", int(S.On) + 1},
                {"ts", Start + S.Start}};
  };

  for (const CoreTrace::Slice &S : Core.slices()) {
    if (Tracks.emplace(Process, S.On).second)
      Label("thread_name", Process, S.On, concat("PIPE_", nameOf(S.On)));
    Json Event = EventAt(S, "X",
                         S.Where && S.Where->Api ? S.Where->Api
                         : S.Written             ? "store"
                                                 : "load");
    Event["dur"] = S.Ticks;
    Json &Details = Event["args"] = {
        {"source", locate(S.Where)}, {"kernel", Kernel}, {"block", S.Block}};
    if (S.Does == Opcode::Set || S.Does == Opcode::Wait)
      Details[S.Does == Opcode::Set ? "sets" : "waits for"] =
          S.Signal.isInternal() ? S.Signal.event() : word(S.Signal.describe());
    if (S.Read || S.Written)
      Details.update({{"bytes read", S.Read}, {"bytes written", S.Written}});
    if (!S.Fault.empty()) {
      Details["fault"] = S.Fault;
      Event["cname"] = "terrible";
      Emit(EventAt(S, "i", S.Fault));
    }
    Emit(Event);
    ++NumSlices;
    End = std::max(End, Start + S.Start + S.Ticks);
    if (!S.After)
      continue;
    for (Json Arrow : {EventAt(Core.slices()[*S.After], "s", S.Signal.event()),
                       EventAt(S, "f", S.Signal.event())}) {
      Arrow.update({{"cat", "flag"}, {"id", NumSlices}, {"bp", "e"}});
      Emit(Arrow);
    }
  }
  IsCutShort |= Core.isCutShort();
}

std::string Trace::text() const {
  Json About = {{"note", "This shows order and bytes moved, not device time."},
                {"complete", !IsCutShort}};
  return concat("{\"otherData\":", dump(About), ",\"traceEvents\":[",
                std::string_view(Events).substr(!Events.empty()), "\n]}\n");
}
