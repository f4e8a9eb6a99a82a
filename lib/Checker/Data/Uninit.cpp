//===- Uninit.cpp - The 'uninit' check ------------------------------------===//

#include "ascc/Checker/Data/Uninit.h"
#include "ascc/Checker/Data/CubeFlows.h"
#include "ascc/Checker/Data/HighLevelFlows.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Findings/Messages/Uninit.h"
#include "ascc/Machine/CubeWork.h"
#include <cstring>

using namespace ascc::checker;
using ascc::Memory;

/// Data may look like poison by chance, so it is judged a word at a time; in
/// global memory, which holds far more data, a longer word.
static int64_t wordOf(Memory M) { return M == Memory::GM ? 8 : 4; }

/// Calls Each for the stretches of words that hold poison. Zero is the host
/// address of address 0.
template <typename Function>
static void forEachPoisoned(intptr_t Zero, int64_t Begin, int64_t End,
                            int64_t Word, Function Each) {
  int64_t First = Begin;
  for (int64_t At = Begin, Next = 0; At < End; At = Next) {
    Next = std::min(End, (At | (Word - 1)) + 1);
    if (isPoison(reinterpret_cast<const char *>(Zero + At), Next - At))
      continue;
    if (First < At)
      Each(First, At);
    if (At == Begin || Next % 256 == 0)
      Next +=
          skipWritten(reinterpret_cast<const char *>(Zero + Next), End - Next);
    First = Next;
  }
  if (First < End)
    Each(First, End);
}

void UninitCheck::beginBlock(int64_t) {
  // SSBuffer is left out, because other cores write it.
  for (auto M = size_t(Memory::UB); HasChanged && M < size_t(Memory::SS); ++M)
    Unwritten[M].assign(0, INT32_MAX, Untouched);
  HasChanged = false;
  Origins.clear();
  Loaded.reset();
}

void UninitCheck::forget(int64_t Begin, int64_t End) {
  settleStore();
  Unwritten[size_t(Memory::UB)].assign(Begin, End, Untouched);
  poison(Core.hostAddress(Memory::UB, Begin), End - Begin);
}

auto UninitCheck::originOf(const Instruction &I, const Access &A,
                           int64_t Address, bool IsPadding) -> OriginId {
  Location From = Core.locationOf(A, Address);
  auto Maker = [](const Location &S) {
    return S.Owner ? S.Owner->Origin : nullptr;
  };
  auto Known = std::find_if(Origins.begin(), Origins.end(), [&](Origin &O) {
    return O.Where == I.Where && O.IsPadding == IsPadding &&
           Maker(O.From) == Maker(From) && O.Reason.empty() && !O.Cause;
  });
  if (Known == Origins.end())
    Known = Origins.insert(Known, {I.Where, From, IsPadding,
                                   IsPadding && I.Does != Opcode::PaddedCopy});
  return OriginId(Known - Origins.begin());
}

template <typename Function>
void UninitCheck::forEachUnwritten(const Instruction &I, const Access &A,
                                   int64_t Begin, int64_t End, Function Each) {
  const int64_t Word = wordOf(A.Where);
  auto Confirm = [&](int64_t Low, int64_t High, OriginId From) {
    forEachPoisoned(reinterpret_cast<intptr_t>(Core.hostAddress(A.Where, 0)),
                    Low, High, Word, [&](int64_t First, int64_t Last) {
                      First = std::max(First, Begin);
                      Last = std::min(Last, End);
                      if (First < Last)
                        Each(First, Last,
                             From == Untouched ? originOf(I, A, First) : From);
                    });
  };
  int64_t Low = Begin & -Word;
  int64_t High = (End + Word - 1) & -Word;
  if (A.Where != Memory::GM)
    Unwritten[size_t(A.Where)].forEachIn(Low, High, Confirm);
  else if (const ByteSet *Fresh = Core.unwrittenAround(A.Address))
    Fresh->forEachIn(Low, High, [&](int64_t First, int64_t Last, auto) {
      Confirm(First, Last, Untouched);
    });
}

bool UninitCheck::mayBeUnwritten(const Access &A) const {
  const int64_t Word = wordOf(A.Where);
  return A.Where == Memory::GM
             ? Core.unwrittenAround(A.Address) != nullptr
             : Unwritten[size_t(A.Where)].findIn(
                   A.Address - Word, A.Address + A.Bytes.span() + Word) !=
                   nullptr;
}

void UninitCheck::followCopy(const Instruction &I) {
  const Access &Dst = I.dst();
  const Access &Src = I.src();
  int64_t Pitch = I.Does == Opcode::PaddedCopy ? I.Pad.Pitch : Dst.Bytes.Stride;
  for (int64_t Run = 0; Run < Src.Bytes.Runs; ++Run) {
    int64_t From = Src.Address + Run * Src.Bytes.Stride;
    int64_t Shift = Dst.Address + I.Pad.Lead + Run * Pitch - From;
    forEachUnwritten(I, Src, From, From + Src.Bytes.RunBytes,
                     [&](int64_t Begin, int64_t End, OriginId Id) {
                       Taints.push_back({Begin + Shift, End + Shift, Id});
                     });
  }
  checkAccumulator(I);
}

void UninitCheck::checkAccumulator(const Instruction &I) {
  const Access &Dst = I.dst();
  if (!isAtomic(I, Dst) || !Core.unwrittenAround(Dst.Address))
    return;
  std::optional<Taint> Found;
  auto Look = [&](int64_t Begin, int64_t End) {
    forEachUnwritten(I, Dst, Begin, End,
                     [&](int64_t First, int64_t Last, OriginId Id) {
                       Found = Found.value_or(Taint{First, Last, Id});
                     });
  };
  forEachPiece(Dst.Bytes, Dst.Address, [&](int64_t Begin, int64_t End) {
    Core.forEachLocked(Begin, End, Look);
  });
  if (Found)
    report(I, *Found, /*IsAccumulator=*/true);
}

void UninitCheck::followPadding(const Instruction &I) {
  if (I.Pad.Holds != Padding<int64_t>::Arbitrary)
    return;
  const Access &Dst = I.dst();
  const Shape<int64_t> &Src = I.src().Bytes;
  int64_t Data = Src.Runs / Dst.Bytes.Runs * Src.RunBytes;
  for (int64_t Run = 0; Run < Dst.Bytes.Runs; ++Run) {
    int64_t Begin = Dst.Address + Run * Dst.Bytes.Stride;
    for (auto [First, Last] :
         {std::pair(Begin, Begin + I.Pad.Lead),
          std::pair(Begin + I.Pad.Lead + Data, Begin + Dst.Bytes.RunBytes)})
      if (First < Last)
        Taints.push_back({First, Last, originOf(I, Dst, First, true)});
  }
}

void UninitCheck::followVector(const Instruction &I) {
  const Access &Dst = I.dst();
  const int64_t Width = Dst.Width;
  const size_t NumVectors = I.NumOperands - I.Map.HasFixedOperand;
  const bool HasScalar = I.Map.Single && !I.Map.HasFixedOperand;
  std::optional<OriginId> OfAll;
  if (I.Map.HasFixedOperand) {
    const Access &Fixed = I.Operands[NumVectors];
    forEachUnwritten(I, Fixed, Fixed.Address,
                     Fixed.Address + Fixed.Bytes.RunBytes,
                     [&](int64_t, int64_t, OriginId Id) { OfAll = Id; });
  } else if (HasScalar && I.ScalarBytes > 1 &&
             ((uint64_t(I.Scalar) ^ Poison) << (64 - 8 * I.ScalarBytes)) == 0) {
    OfAll = Loaded;
  }
  if (OfAll)
    return forEachPiece(Dst.Bytes, Dst.Address, [&](int64_t Low, int64_t High) {
      Taints.push_back({Low, High, *OfAll});
    });
  // Whatever an integer is, it gives 0 here; a float may be a NaN.
  const bool GivesZero =
      HasScalar && !I.Scalar && isInteger(I.Map.From) &&
      (I.Function == ElementwiseOp::Mul || I.Function == ElementwiseOp::And);
  if (NumVectors == 1 || GivesZero)
    return;

  const bool ReadsDst = infoOf(I.Function).Is == ElementwiseOpInfo::ReadsDst;
  forEachStretch(I, [&](const auto &Offsets, int64_t Count) {
    for (size_t N = ReadsDst ? 0 : 1; N < NumVectors; ++N) {
      const Access &Src = I.Operands[N];
      int64_t Own = Src.Width;
      int64_t From = Src.Address + Offsets[N];
      int64_t To = Dst.Address + Offsets[0];
      forEachUnwritten(I, Src, From, From + Count * Own,
                       [&](int64_t Begin, int64_t End, OriginId Id) {
                         Taints.push_back(
                             {To + (Begin - From) / Own * Width,
                              To + (End - From + Own - 1) / Own * Width, Id});
                       });
    }
  });
}

void UninitCheck::followFlow(const Instruction &I, const Flow &F) {
  const bool IsMove = F.Is == Flow::Copies && F.ToBytes == F.FromBytes;
  int64_t Bytes = 0;
  OriginId Last = Untouched;
  forEachUnwritten(I, I[F.Source], F.From, F.From + F.FromBytes,
                   [&](int64_t Begin, int64_t End, OriginId Id) {
                     if (IsMove)
                       Taints.push_back(
                           {F.To + Begin - F.From, F.To + End - F.From, Id});
                     Bytes += End - Begin;
                     Last = Id;
                   });
  if (!IsMove && Bytes > 0 && (F.Is != Flow::NeedsAny || Bytes == F.FromBytes))
    Taints.push_back({F.To, F.To + F.ToBytes, Last});
}

void UninitCheck::followCrossLane(const Instruction &I) {
  const Access &Dst = I.dst();
  if (!Dst.Writes)
    return;
  bool ReadsAny = false;
  for (const Access &A : I.operands().subspan(1)) {
    forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
      if (!A.Writes)
        return forEachUnwritten(I, A, Begin, End,
                                [&](auto...) { ReadsAny = true; });
      // Scratch holds nothing of use afterwards, unless it holds the result.
      for (auto [First, Last] :
           {Piece(Begin, std::min(End, Dst.Address)),
            Piece(std::max(Begin, Dst.Address + Dst.Bytes.span()), End)})
        if (First < Last)
          Taints.push_back({First, Last, originOf(I, A, First, true)});
    });
  }
  if (ReadsAny)
    for (const Flow &F : Core.flowsOf(I))
      followFlow(I, F);
}

/// A load leaves the values as they are, so the poison itself shows which bytes
/// of its destination are bad.
static bool isLoad(const Instruction &I) {
  return I.Cube && !std::holds_alternative<ascc::MmadWork>(I.Cube->Is) &&
         !std::holds_alternative<ascc::FixpipeWork>(I.Cube->Is) &&
         !std::holds_alternative<ascc::DequantiseWork>(I.Cube->Is);
}

void UninitCheck::followCube(const Instruction &I) {
  if (I.Cube->Remote)
    return;
  checkAccumulator(I);
  const Access &Dst = I.dst();
  const auto *Mmad = std::get_if<MmadWork>(&I.Cube->Is);
  const bool ReadsDst = Mmad && Mmad->From == MmadWork::Sums;
  for (const Access &A : I.operands().subspan(ReadsDst ? 0 : 1)) {
    if (!mayBeUnwritten(A))
      continue;
    std::vector<Piece> Bad;
    OriginId From = Untouched;
    forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
      forEachUnwritten(I, A, Begin, End,
                       [&](int64_t Low, int64_t High, OriginId Id) {
                         From = Bad.empty() ? Id : From;
                         Bad.emplace_back(Low - A.Address, High - A.Address);
                       });
    });
    auto Spoil = [&](int64_t Begin, int64_t End) {
      Taints.push_back({Dst.Address + Begin, Dst.Address + End, From});
    };
    if (Bad.empty())
      continue;
    if (isLoad(I))
      return forEachPiece(Dst.Bytes, 0, Spoil);
    for (auto [Begin, End] : findSpoiled(I, A.Is, Bad, Core))
      Spoil(Begin, End);
  }
}

void UninitCheck::followHighLevel(const Instruction &I) {
  for (const Access &A : I.operands()) {
    auto Spoil = [&](int64_t Begin, int64_t End, OriginId Id) {
      for (auto [Bytes, IsCertain] : findSpoiledByCall(I, A, {Begin, End}))
        Taints.push_back({Bytes.first, Bytes.second, Id, IsCertain});
    };
    forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
      // The call poisons its scratch itself, before it writes any result.
      if (A.Is == Role::Scratch)
        Taints.push_back(
            {Begin, End, originOf(I, A, Begin, true), /*IsCertain=*/false});
      else if (!A.Writes)
        forEachUnwritten(I, A, Begin, End, Spoil);
    });
  }
}

void UninitCheck::followScalar(const Instruction &I) {
  const Access &A = I.element();
  if (!A.Writes)
    forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
      forEachUnwritten(I, A, Begin, End,
                       [&](int64_t, int64_t, OriginId Id) { Loaded = Id; });
    });
  else if (Loaded)
    PendingStore = I;
  else
    store(I, /*Poisons=*/false);
}

/// Values are not followed through registers, but poison shows where it lands,
/// and checked code hands it on through arithmetic.
void UninitCheck::settlePendingStore() {
  const Access &A = PendingStore->element();
  Taints.clear();
  forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
    forEachPoisoned(reinterpret_cast<intptr_t>(Core.hostAddress(A.Where, 0)),
                    Begin, End, 4, [&](int64_t First, int64_t Last) {
                      if (Last - First > 1)
                        Taints.push_back({First, Last, *Loaded});
                    });
  });
  store(*PendingStore, /*Poisons=*/false);
  PendingStore.reset();
}

void UninitCheck::before(const Instruction &I) {
  settleStore();
  Taints.clear();
  switch (I.Does) {
  case Opcode::PaddedCopy:
    followPadding(I);
    return followCopy(I);
  case Opcode::Copy:
    // The one copy on the scalar pipe is peek, which is there to show anything.
    if (I.On != Pipe::S)
      followCopy(I);
    return;
  case Opcode::Fill:
  case Opcode::Vector:
    return followVector(I);
  case Opcode::CrossLane:
    return followCrossLane(I);
  case Opcode::Cube:
    return followCube(I);
  case Opcode::HighLevel:
    return followHighLevel(I);
  case Opcode::Scalar:
    return followScalar(I);
  default:
    return;
  }
}

void UninitCheck::after(const Instruction &I) {
  if (!isOwnAccess(I) && I.dst().Writes)
    store(I, /*Poisons=*/!isLoad(I));
}

/// Poisons says that the destination holds results, which may be overwritten.
void UninitCheck::store(const Instruction &I, bool Poisons) {
  const Access &Dst = I.dst();
  if (Dst.Where == Memory::GM) {
    if (Taints.empty())
      return;
    // In a workspace the pattern shows again when it is read. Nothing reads the
    // padding behind an operator's tensor.
    const auto Owner = Core.locationOf(Dst, Dst.Address).Owner;
    if (Owner && Owner->IsWorkspace)
      return;
    const auto Seen = std::ranges::find_if(Taints, [&](const Taint &T) {
      return !Owner || !Owner->Padding || T.Begin < Owner->Begin + Owner->Bytes;
    });
    if (Seen != Taints.end())
      report(I, *Seen, /*IsAccumulator=*/false);
    return;
  }
  HasChanged = true;
  IntervalMap<OriginId> &Shadow = Unwritten[size_t(Dst.Where)];
  for (const Access &A : I.operands())
    if ((&A == &Dst || A.Is == Role::Dst) &&
        Shadow.findIn(A.Address, A.Address + A.Bytes.span()))
      forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
        Shadow.erase(Begin, End);
      });
  for (const Taint &T : Taints) {
    Shadow.assign(T.Begin, T.End, T.From);
    if (Poisons && T.IsCertain)
      poison(Core.hostAddress(Dst.Where, T.Begin), T.End - T.Begin);
  }
}

void UninitCheck::findUnwritten(
    const Instruction &I, const std::function<void(Piece, OriginId)> &Each) {
  settleStore();
  const Access &A = I.element();
  forEachUnwritten(
      I, A, A.Address, A.Address + A.Bytes.span(),
      [&](int64_t Begin, int64_t End, OriginId Id) { Each({Begin, End}, Id); });
}

auto UninitCheck::addOrigin(const Site *Where, Message Reason) -> OriginId {
  auto Known = std::ranges::find_if(Origins, [&](const Origin &O) {
    return O.Where == Where && O.Reason.Kind == Reason.Kind;
  });
  if (Known == Origins.end())
    Known = Origins.insert(Known, {Where, {}, false, false, std::move(Reason)});
  return OriginId(Known - Origins.begin());
}

auto UninitCheck::addOrigin(const Finding &Cause) -> OriginId {
  auto Known = std::ranges::find_if(Origins, [&](const Origin &O) {
    return O.Where == Cause.Where && O.Cause &&
           O.Cause->Text.Kind == Cause.Text.Kind;
  });
  if (Known == Origins.end())
    Known = Origins.insert(Known, {Cause.Where, {}, false, false, {}, Cause});
  return OriginId(Known - Origins.begin());
}

void UninitCheck::markUnwritten(Piece InUB, OriginId From) {
  HasChanged = true;
  const auto [Begin, End] = InUB;
  Unwritten[size_t(Memory::UB)].assign(Begin, End, From);
  poison(Core.hostAddress(Memory::UB, Begin), End - Begin);
}

ascc::Message UninitCheck::Origin::describe() const {
  if (!Reason.empty())
    return Reason;
  return IsPadding ? msg::LeftAsPadding(IsScratch, From.describe())
                   : msg::ReadHere(From.describe());
}

void UninitCheck::reportUse(const Site *Where, Fault Use, OriginId From) {
  const Origin &O = Origins[From];
  Core.reportAccess(
      O.Cause.value_or(O.From.noteOrigin(
          Finding{Where, std::move(Use)}.note(O.Where, O.describe()))),
      {});
}

void UninitCheck::report(const Instruction &I, const Taint &T,
                         bool IsAccumulator) {
  const Origin &O = Origins[T.From];
  if (O.Cause)
    return Core.reportAccess(*O.Cause, msg::OnPipe(Pipe::V));
  const auto &Row =
      IsAccumulator ? msg::AccumulatesIntoUnwritten : msg::StoresUnwritten;
  Finding F{I.Where, Row(I.Where && I.Where->Api, T.End - T.Begin)};
  if (O.IsPadding || !IsAccumulator)
    F.Notes.push_back({O.Where, O.describe()});
  Core.reportAccess(
      O.From.noteOrigin(std::move(F)),
      msg::OnPipeAt(I.On, Core.locationOf(I.dst(), T.Begin).describe()));
}
