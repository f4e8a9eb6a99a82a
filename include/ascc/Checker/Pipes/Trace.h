//===- Trace.h - A trace of the pipes, for Perfetto -------------*- C++ -*-===//
//
// An instruction starts once all that it is known to follow has ended, and
// lasts a tick more than its cycles in the profile.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_CHECKER_PIPES_TRACE_H
#define ASCC_CHECKER_PIPES_TRACE_H

#include "ascc/Checker/Observer.h"
#include "ascc/Checker/Profile/Rates.h"

namespace ascc::checker {

/// What one core did in one launch.
class CoreTrace final : public Observer {
public:
  struct Slice {
    const Site *Where;
    Pipe On;
    Opcode Does;
    Flag Signal;
    int64_t Block, Start, Ticks, Read, Written;
    /// For a wait, the position of its set.
    std::optional<size_t> After = std::nullopt;
    std::string Fault = {};
  };

  CoreTrace(ObservedCore &Core, size_t Room, const Product &Chip, int64_t Cores)
      : Core(Core), Room(Room),
        Chip(*ratesOf(ratesOf(Chip) ? Chip : defaultProduct())), Cores(Cores) {}

  void beginBlock(int64_t Index) override;
  void after(const Instruction &I) override;
  void synchronise(const Instruction &I) override;
  /// Marks the instruction that is running.
  void mark(const Finding &F) { Fault = F.message() + tagOf(F.Broken); }

  const std::vector<Slice> &slices() const { return Slices; }
  bool isCutShort() const { return IsCutShort; }

private:
  Slice *add(const Instruction &I, int64_t NotBefore);

  ObservedCore &Core;
  const size_t Room;
  const Rates &Chip;
  const int64_t Cores;
  std::vector<Slice> Slices;
  bool IsCutShort = false;
  int64_t Block = 0;
  std::string Fault;
  /// When each pipe is free, and when each of its instructions ended.
  std::array<int64_t, NumPipes> Free = {};
  std::array<std::vector<int64_t>, NumPipes> Ends;
  /// The sets that no wait has taken.
  std::vector<size_t> Raised;
};

/// The launches of a run, one after the other, in the Trace Event Format.
class Trace {
public:
  /// More than this makes a file that the viewers choke on.
  static constexpr size_t MaxSlices = 500000;

  size_t room() const { return MaxSlices - std::min(NumSlices, MaxSlices); }
  void add(const CoreTrace &Core, const std::string &Name,
           std::string_view Kernel);
  void endLaunch() { Start = End; }
  std::string text() const;

private:
  std::string Events;
  std::vector<std::string> Cores;
  std::set<std::pair<size_t, Pipe>> Tracks;
  size_t NumSlices = 0;
  int64_t Start = 0, End = 0;
  bool IsCutShort = false;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_PIPES_TRACE_H
