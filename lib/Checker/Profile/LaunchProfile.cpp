//===- LaunchProfile.cpp - The figures of a profile -----------------------===//

#include "ascc/Checker/Profile/LaunchProfile.h"
#include "ascc/Checker/Report.h"
#include <iomanip>
#include <sstream>

using namespace ascc;
using namespace ascc::checker;

static int64_t sizeOf(const ByteSet &Set) {
  int64_t Bytes = 0;
  Set.forEach([&](int64_t Begin, int64_t End, auto) { Bytes += End - Begin; });
  return Bytes;
}

const CoreProfile &LaunchProfile::Cores::slowest() const {
  return **std::ranges::max_element(Used, {}, &CoreProfile::span);
}

int64_t LaunchProfile::Cores::averagePercent() const {
  int64_t Spans = 0;
  for (const CoreProfile *Core : Used)
    Spans += Core->span();
  const int64_t Longest = slowest().span();
  return Longest ? 100 * Spans / int64_t(Used.size()) / Longest : 100;
}

auto LaunchProfile::traffic() const -> Traffic {
  ByteSet Read, Written;
  Traffic Sum;
  for (const Cores &Kind : ByKind) {
    for (const CoreProfile *Core : Kind.Used) {
      Sum.Moved += Core->GlobalBytes;
      for (const auto &[Where, Use] : Core->Sites)
        Sum.Cached += Use.CachedBytes;
      for (auto [From, To] :
           {std::pair(&Core->Read, &Read), {&Core->Written, &Written}})
        From->forEach([&](int64_t Begin, int64_t End, auto) {
          To->assign(Begin, End, {});
        });
    }
  }
  // The kernel may have written it first.
  Written.forEach(
      [&](int64_t Begin, int64_t End, auto) { Read.erase(Begin, End); });
  Sum.Read = sizeOf(Read);
  Sum.Written = sizeOf(Written);
  return Sum;
}

// What passes through L2 shares it evenly.
int64_t LaunchProfile::Traffic::writtenBack(const Rates &Chip) const {
  const int64_t Passing = Written + std::min(Read, Cached);
  return Passing <= Chip.L2Bytes
             ? 0
             : int64_t(double(Written) *
                       (1 - double(Chip.L2Bytes) / double(Passing)));
}

std::string checker::printThreads(std::span<const ThreadCounts> OfCores) {
  int64_t Threads = 0, Barriers = 0;
  for (const ThreadCounts &Own : OfCores) {
    Threads += Own.Threads;
    Barriers += Own.Barriers;
  }
  auto Accesses = [&](ThreadCounts::OfMemory ThreadCounts::*In) {
    ThreadCounts::OfMemory Sum;
    for (const ThreadCounts &Own : OfCores) {
      Sum.Loads += (Own.*In).Loads;
      Sum.Stores += (Own.*In).Stores;
      Sum.Atomics += (Own.*In).Atomics;
    }
    return concat(counted(Sum.Loads, "load"), ", ",
                  counted(Sum.Stores, "store"), ", ",
                  counted(Sum.Atomics, "atomic"), "\n");
  };
  return (OfCores.empty()
              ? "  with checks=0, SIMT threads are not counted\n"
              : concat("  ", counted(Threads, "thread"), " and ",
                       counted(Barriers, "barrier"), "\n    in global memory: ",
                       Accesses(&ThreadCounts::Global),
                       "    in UB: ", Accesses(&ThreadCounts::Local))) +
         "  no time is given, because SIMT threads have no documented rates\n";
}

static void printCores(std::ostream &Out, const LaunchProfile::Cores &Kind,
                       const NpuTarget &Target) {
  const CoreProfile &Slowest = Kind.slowest();
  int64_t Busy = 0, Busiest = 0;
  Out << "  " << Kind.Used.size() << " of " << Kind.Available << ' '
      << nameOf(Kind.Kind) << "s, which on average have "
      << Kind.averagePercent()
      << "% of the work of the slowest. On that one:\n";
  Out << "    pipe  instructions         bytes  documented cycles\n";
  for (size_t P = 0; P < NumPipes; ++P) {
    const CoreProfile::PipeUse &Use = Slowest.Pipes[P];
    Busy += Use.BusyCycles;
    Busiest = std::max(Busiest, Use.BusyCycles);
    if (Use.Instructions)
      Out << "    " << std::left << std::setw(4) << nameOf(Pipe(P))
          << std::right << std::setw(14) << Use.Instructions << std::setw(14)
          << Use.Bytes << std::setw(19)
          << (Use.Cycles ? concat(Use.Cycles) : "-") << '\n';
  }
  if (Busy > Busiest)
    Out << "    the pipes overlap "
        << std::max<int64_t>(0,
                             100 * (Busy - Slowest.span()) / (Busy - Busiest))
        << "% as far as they could\n";
  for (size_t M = 0; M < NumMemories; ++M)
    if (const int64_t Room = Target.physicalCapacity(Memory(M)),
        Peak = Slowest.PeakBytes[M];
        Peak && Peak <= Room)
      Out << "    it uses " << infoOf(Memory(M)).Name << " up to byte " << Peak
          << " of " << Room << '\n';
}

std::string LaunchProfile::print() const {
  std::ostringstream Out;
  const Traffic Global = traffic();
  double Bound = std::max(double(Global.Read + Global.writtenBack(Chip)) /
                              Chip.GlobalMemory,
                          double(Global.Moved) / Chip.L2);
  std::string Cause = "global memory";
  for (const Cores &Kind : ByKind) {
    printCores(Out, Kind, Target);
    for (const CoreProfile *Core : Kind.Used)
      for (size_t P = 0; P < NumPipes; ++P)
        if (const double Own =
                double(Core->Pipes[P].Cycles) / Chip.CyclesPerMicrosecond;
            Own > Bound)
          std::tie(Bound, Cause) =
              std::pair(Own, concat("PIPE_", nameOf(Pipe(P))));
  }
  if (HasThreads)
    Out << printThreads(Threads);
  else
    Out << "  lower bound on device time: " << std::fixed
        << std::setprecision(2) << Bound << " us, set by " << Cause << '\n';
  for (const Remark &R : advise(Global))
    Out << locate(R.Where) << ": remark: " << word(R.Text, apiAt(R.Where))
        << " [ascc-" << AdviceNames[size_t(R.Is)] << "]\n";
  return Out.str();
}
