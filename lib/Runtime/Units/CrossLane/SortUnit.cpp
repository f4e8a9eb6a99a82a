//===- SortUnit.cpp - Sorting and merging by score ------------------------===//

#include "CrossLaneTask.h"
#include <cmath>
#include <numeric>

using namespace ascc;
using namespace ascc::runtime;

static constexpr int64_t ScoreField = 4;
static constexpr int64_t IndexOffset = 4;

/// Descending, with NaN first.
static bool comesBefore(float A, float B) {
  return A > B || (std::isnan(A) && !std::isnan(B));
}

static float scoreAt(const CrossLaneTask &T, int64_t Address) {
  float Score = 0;
  loadValues(&Score, T.UB + Address, 1, T.dst().Type);
  return Score;
}

void runtime::trace(const abi::MoveProposalField<int64_t> &Op,
                    CrossLaneTask &T) {
  const int64_t Width = T.dst().Width;
  for (int64_t N = 0; N < Op.Repeats * ProposalsPerRepeat; ++N) {
    const int64_t InProposal = N * ProposalFields + Op.Field;
    T.copy(T.dst().Address + (Op.Extracts ? N : InProposal) * Width, Role::Src,
           T.src().Address + (Op.Extracts ? InProposal : N) * Width, Width);
  }
}

void runtime::trace(const abi::Sort<int64_t> &Op, CrossLaneTask &T) {
  const bool MakesRecords = T.has(Role::Indices);
  const int64_t Width = T.dst().Width;
  const int64_t Count = MakesRecords ? RecordsPerRepeat : ProposalsPerRepeat;
  const int64_t Step = MakesRecords ? Width : ProposalFields * Width;
  const int64_t Score = MakesRecords ? 0 : ScoreField * Width;
  int64_t To = T.dst().Address;
  for (int64_t First = 0; First < Op.Repeats * Count; First += Count) {
    float Scores[RecordsPerRepeat];
    int64_t Order[RecordsPerRepeat];
    for (int64_t N = 0; N < Count; ++N)
      Scores[N] = scoreAt(T, T.src().Address + (First + N) * Step + Score);
    std::iota(Order, Order + Count, 0);
    std::sort(Order, Order + Count, [&](int64_t A, int64_t B) {
      return A < B ? !comesBefore(Scores[B], Scores[A])
                   : comesBefore(Scores[A], Scores[B]);
    });
    for (int64_t N = 0; N < Count; ++N) {
      const int64_t Own = First + Order[N];
      T.copy(To, Role::Src, T.src().Address + Own * Step, Step);
      if (MakesRecords) {
        if (Width < IndexOffset)
          T.clear(To + Width, IndexOffset - Width);
        T.copy(To + IndexOffset, Role::Indices,
               T[Role::Indices].Address + 4 * Own, 4);
      }
      To += MakesRecords ? RecordBytes : Step;
    }
  }
}

void runtime::trace(const abi::Merge<int64_t> &Op, CrossLaneTask &T) {
  constexpr size_t MaxLists = 4;
  const int64_t Width = infoOf(Op.Dst.Type).Bytes;
  const int64_t Bytes = Op.OfProposals ? ProposalFields * Width : RecordBytes;
  const int64_t Score = Op.OfProposals ? ScoreField * Width : 0;
  int64_t To = T.dst().Address;
  std::array<int64_t, MaxLists> Taken = {};
  for (int64_t Repeat = 0; Repeat < Op.Repeats; ++Repeat) {
    auto Head = [&](size_t List) {
      const Access<int64_t> &A = T[nthSource(List)];
      return A.Address + Repeat * A.Bytes.Stride + Taken[List] * Bytes;
    };
    for (Taken = {};;) {
      std::optional<size_t> Best;
      for (size_t List = 0; List < MaxLists; ++List)
        if (T.has(nthSource(List)) && Taken[List] < Op.Lengths[List] &&
            (!Best || comesBefore(scoreAt(T, Head(List) + Score),
                                  scoreAt(T, Head(*Best) + Score))))
          Best = List;
      if (!Best)
        break;
      T.copy(To, nthSource(*Best), Head(*Best), Bytes, Repeat);
      To += Bytes;
      if (++Taken[*Best] == Op.Lengths[*Best] && Op.StopsEarly)
        break;
    }
  }
  T.Registers[abi::Result::Merged] =
      Taken[0] | Taken[1] << 16 | Taken[2] << 32 | Taken[3] << 48;
}
