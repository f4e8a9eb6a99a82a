//===- PipeHazardTest.cpp - The hazard check against brute force ----------===//

#include "ascc/Checker/Pipes/PipeHazard.h"
#include "LoneCore.h"
#include "ascc/Machine/Pipes.h"
#include <bitset>
#include <gtest/gtest.h>
#include <random>

using namespace ascc;

namespace {

constexpr size_t Length = 24;
using Program = std::vector<checker::Instruction>;

/// A barrier on Pipe::All drains the core. Each instruction's site is its line.
Program randomProgram(std::mt19937 &Random, const Site *Lines) {
  auto Below = [&](int64_t Count) { return int64_t(Random() % Count); };
  constexpr Pipe Choices[] = {Pipe::S, Pipe::V, Pipe::MTE2, Pipe::MTE3};
  Program All;
  while (All.size() + 2 <= Length) {
    checker::Instruction I;
    I.On = Choices[Below(4)];
    const int64_t Kind = Below(20);
    if (Kind < 8) {
      I.Does = Opcode::Copy;
      for (int64_t Count = 1 + Below(2); Count > 0; --Count) {
        Shape<int64_t> Bytes{1 + Below(3), 1 + Below(40), Below(100)};
        if (Below(4) == 0) {
          Bytes.Mask = {
              {(Random() & 0xFFFF) | 1, 0}, 4, int32_t(32 * Below(3))};
          Bytes.RunBytes = Bytes.Mask.span();
        }
        const Memory Where = Below(3) ? Memory::UB : Memory::GM;
        const bool Writes = I.NumOperands == 0 && Below(3) != 0;
        I.add({.Where = Where,
               .Type = ElementType::U8,
               .Is = roleOfAccess(Writes),
               .Writes = Writes,
               .IsTensor = Below(2) != 0,
               .Name = "",
               .Address = Below(400),
               .Bytes = Bytes});
      }
    } else if (Kind < 17) {
      // A wait may come before its set, except on the pipe that issues both.
      checker::Instruction Wait = I;
      Wait.On = Choices[Below(4)];
      if (Wait.On == I.On)
        continue;
      I.Does = Opcode::Set;
      Wait.Does = Opcode::Wait;
      Wait.Signal = I.Signal = {I.On, Wait.On, int64_t(All.size())};
      size_t Back = std::min<size_t>(Below(3), All.size());
      const bool WaitsFirst = Wait.On != Pipe::S && Below(3) == 0;
      All.insert(All.end() - ptrdiff_t(Back), WaitsFirst ? Wait : I);
      I = WaitsFirst ? I : Wait;
    } else if (Kind == 19 || I.On == Pipe::S) {
      I.On = Pipe::All;
    }
    All.push_back(I);
  }
  for (size_t N = 0; N < All.size(); ++N)
    All[N].Where = &Lines[N];
  return All;
}

/// Runs a program through the product's pipes and check.
class Checked final : public checker::ObservedCore, public LoneCore {
public:
  using Word = int64_t;
  static constexpr bool IsStatic = false;

  Checked(const NpuTarget &Target, const Program &All)
      : Check(*this, Target, CoreKind::Vector) {
    for (const checker::Instruction &I : All)
      I.On == Pipe::All ? Lanes.drain() : Lanes.issue(I);
    Lanes.finish();
  }

  void execute(const checker::Instruction &I, Stamp) {
    Order.push_back(I.Where->Line);
    Check.before(I);
    Check.after(I);
  }
  static bool watches(Flag) { return true; }
  void synchronise(const checker::Instruction &I) {
    Order.push_back(I.Where->Line);
  }
  void report(const Finding &) { HasHung = true; }
  void stop() {}

  const Clock &knownTo(Pipe P) const override { return Lanes.knownTo(P); }
  Stamp earliestAlike(Pipe P) const override { return Lanes.earliestAlike(P); }
  void assumeOrder(Pipe Earlier, Pipe Later) override {
    Lanes.assumeOrder(Earlier, Later);
  }
  checker::Location locationOf(const checker::Access &A,
                               int64_t Address) const override {
    return {A.Where, Address, std::nullopt};
  }
  char *hostAddress(Memory, int64_t) const override {
    static std::array<char, 64 << 10> Zeros;
    return Zeros.data();
  }
  const checker::ByteSet *unwrittenAround(int64_t) const override {
    return nullptr;
  }
  const std::vector<Flow> &flowsOf(const checker::Instruction &) override {
    static const std::vector<Flow> None;
    return None;
  }
  void reportAccess(Finding F, Message) override {
    Hazards.emplace_back(F.Notes.front().Where->Line, F.Where->Line);
  }

  std::vector<size_t> Order;
  std::vector<std::pair<size_t, size_t>> Hazards;
  bool HasHung = false;

private:
  PipeSet<Checked> Lanes{*this};
  checker::PipeHazardCheck Check;
};

/// "Happens before" as a graph over the start and the end of each instruction.
class Graph {
public:
  explicit Graph(const Program &All) {
    for (size_t Later = 0; Later < All.size(); ++Later) {
      const checker::Instruction &B = All[Later];
      add(start(Later), end(Later));
      for (size_t Earlier = 0; Earlier < All.size(); ++Earlier) {
        const checker::Instruction &A = All[Earlier];
        if (A.Does == Opcode::Set && B.Does == Opcode::Wait &&
            A.Signal == B.Signal)
          add(end(Earlier), end(Later));
        if (Earlier >= Later)
          continue;
        const bool Holds = A.Does == Opcode::Wait || A.Does == Opcode::Barrier;
        if (A.On == B.On || A.On == Pipe::S || A.On == Pipe::All)
          add(Holds ? end(Earlier) : start(Earlier), start(Later));
        if ((A.On == B.On || B.On == Pipe::All) &&
            (B.Does == Opcode::Set || B.Does == Opcode::Barrier))
          add(end(Earlier), end(Later));
      }
    }
  }

  void order(size_t Earlier, size_t Later) { add(end(Earlier), start(Later)); }
  bool isOrdered(size_t Earlier, size_t Later) const {
    return Reaches[end(Earlier)][start(Later)];
  }

private:
  static size_t start(size_t N) { return 2 * N; }
  static size_t end(size_t N) { return 2 * N + 1; }
  void add(size_t From, size_t To) {
    for (size_t Node = 0; Node < Reaches.size(); ++Node)
      if (Node == From || Reaches[Node][From])
        Reaches[Node] |= Reaches[To] | std::bitset<2 * Length>().set(To);
  }

  std::array<std::bitset<2 * Length>, 2 * Length> Reaches;
};

std::bitset<1024> bytesOf(const checker::Access &A) {
  std::bitset<1024> All;
  const LaneMask &Mask = A.Bytes.Mask;
  for (int64_t Run = 0; Run < A.Bytes.Runs; ++Run)
    for (int64_t Byte = 0; Byte < (Mask.isDense() ? A.Bytes.RunBytes : 64);
         ++Byte)
      if (Mask.isDense() || (Mask.Bits[0] >> Byte / 4 & 1))
        All.set(
            A.Address + Run * A.Bytes.Stride +
            (Mask.isDense() ? Byte : Byte / 32 * Mask.BlockStride + Byte % 32));
  return All;
}

/// The manual's table of what needs no flag.
bool isAutomatic(const NpuTarget &Target, Pipe A, Pipe B, bool AreTensors) {
  const bool IsInserted = AreTensors && !Target.has(ascc::abi::NoAutoSync);
  if (A == B)
    return A == Pipe::S ||
           (A == Pipe::V && (IsInserted || Target.Chip->Architecture == 3510));
  return IsInserted && (A == Pipe::S || B == Pipe::S);
}

/// What races with the instruction at a position of Order.
std::set<size_t> rivalsOf(const NpuTarget &Target, const Program &All,
                          const std::vector<size_t> &Order, size_t At,
                          Graph &Known) {
  const checker::Instruction &B = All[Order[At]];
  std::set<size_t> Rivals;
  for (size_t Before = 0; Before < At; ++Before) {
    const checker::Instruction &A = All[Order[Before]];
    for (size_t Pair = 0; Pair < size_t(A.NumOperands) * B.NumOperands;
         ++Pair) {
      const checker::Access &X = A.Operands[Pair / B.NumOperands];
      const checker::Access &Y = B.Operands[Pair % B.NumOperands];
      if (X.Where != Y.Where || (!X.Writes && !Y.Writes) ||
          (bytesOf(X) & bytesOf(Y)).none() ||
          Known.isOrdered(Order[Before], Order[At]) ||
          (A.On == Pipe::S && B.On == Pipe::S))
        continue;
      if (!isAutomatic(Target, A.On, B.On, X.IsTensor && Y.IsTensor)) {
        Rivals.insert(Order[Before]);
        continue;
      }
      // What is inserted is a flag or a barrier, which covers the whole pipe.
      for (size_t Other = 0; Other < At; ++Other)
        if (All[Order[Other]].On == A.On)
          Known.order(Order[Other], Order[At]);
    }
  }
  for (size_t Before = 0; Before < At; ++Before)
    if (Known.isOrdered(Order[Before], Order[At]))
      Rivals.erase(Order[Before]);
  return Rivals;
}

} // namespace

// A report orders its two accesses, so only the first can be compared.
TEST(PipeHazard, AgreesWithBruteForce) {
  std::array<Site, Length> Lines = {};
  for (size_t N = 0; N < Length; ++N)
    Lines[N].Line = int64_t(N);
  std::mt19937 Random(1);
  size_t Clean = 0;
  size_t Faulty = 0;
  for (int Round = 0; Round < 20000; ++Round) {
    const NpuTarget Target{findProduct(Round % 2 ? 2201 : 3510),
                           Round % 3 ? 0 : int64_t(ascc::abi::NoAutoSync)};
    const Program All = randomProgram(Random, Lines.data());
    const Checked Run(Target, All);
    if (Run.HasHung)
      continue;
    Graph Known(All);
    std::set<size_t> Rivals;
    size_t At = 0;
    while (At < Run.Order.size() &&
           (Rivals = rivalsOf(Target, All, Run.Order, At, Known)).empty())
      ++At;
    ASSERT_EQ(Run.Hazards.empty(), Rivals.empty()) << "round " << Round;
    ++(Rivals.empty() ? Clean : Faulty);
    if (Rivals.empty())
      continue;
    ASSERT_EQ(Run.Hazards.front().second, Run.Order[At]) << "round " << Round;
    ASSERT_TRUE(Rivals.count(Run.Hazards.front().first)) << "round " << Round;
  }
  EXPECT_GT(Clean, 3000U);
  EXPECT_GT(Faulty, 3000U);
  std::printf("%zu clean and %zu faulty programs\n", Clean, Faulty);
}
