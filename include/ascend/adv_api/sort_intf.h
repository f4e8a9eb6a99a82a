//===- sort_intf.h - Sort and TopK ------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_SORT_INTF_H
#define ASCC_ASCEND_ADV_API_SORT_INTF_H

#include "../basic_api/kernel_operator_proposal_intf.h"
#include "call_helpers.h"

namespace ascc::detail {

inline constexpr bool SortsProposals = ASCC_HAS(SortsProposals);
inline constexpr abi::SortRecord SortRecord =
    SortsProposals ? abi::SortRecord::Proposal : abi::SortRecord::Pair;
inline constexpr Int RecordsPerRepeat = SortsProposals ? 16 : 32;
/// Eight elements in a region proposal, and else eight bytes.
template <typename T>
inline constexpr uint32_t PerRecord = SortsProposals ? 8 : countOf<T>(8);

ASCC_API Int recordsIn(int32_t Repeats) {
  requireRange("'repeatTime'", Repeats, 0, UINT8_MAX);
  return Repeats * RecordsPerRepeat;
}

/// The caller adds the indices, and says if it keeps less.
ASCC_API abi::SortRows<Int> sorting(Int Rows, Int Columns, bool Descends,
                                    const Operand &Scratch, const Operand &Dst,
                                    const Operand &Src) {
  abi::SortRows<Int> Call = {};
  Call.Descends = Descends;
  Call.Of = {Rows, Columns, Columns};
  Call.Kept = Call.DstPitch = Columns;
  Call.DstIndexPitch = Call.SrcIndexPitch = Columns;
  Call.Scratch = Scratch;
  Call.Dst = Dst;
  Call.Src = Src;
  return Call;
}

template <typename T>
inline constexpr bool CanMerge = __is_same(T, half) || __is_same(T, float);

} // namespace ascc::detail

namespace AscendC {

inline constexpr SortConfig DEFAULT_SORT_CONFIG = {};
inline constexpr TopKConfig defaultTopKConfig = {};

/// There are 'outter' rows of 'n' elements, 'inner' from start to start.
struct TopKInfo {
  int32_t outter = 1;
  int32_t inner;
  int32_t n;
};

/// The elements of T that the records of 'elemCount' scores take.
template <typename T> ASCC_API uint32_t GetSortLen(const uint32_t elemCount) {
  return elemCount * ascc::detail::PerRecord<T>;
}

/// The element of T at which record number 'elemOffset' starts.
template <typename T>
ASCC_API uint32_t GetSortOffset(const uint32_t elemOffset) {
  return GetSortLen<T>(elemOffset);
}

/// Points 'concat' at the scores in the form that Sort takes. That is 'src'
/// itself, except on dav-2002, where 'tmp' gets 16 region proposals for each
/// repeat, on PIPE_V.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Concat(LocalTensor<T> &concat, const LocalTensor<T> &src,
                     const LocalTensor<T> &tmp, const int32_t repeatTime) {
  constexpr int ScoreField = 4;
  if constexpr (ascc::detail::SortsProposals)
    __ascc_move_proposal_field(
        {false, ASCC_TENSOR(tmp), ASCC_TENSOR(src), repeatTime, ScoreField});
  concat = ascc::detail::SortsProposals ? tmp : src;
}

/// Takes the records that Sort makes apart, on PIPE_V. A repeat has 32 of them,
/// and 16 on dav-2002.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Extract(const LocalTensor<T> &dstValue,
                      const LocalTensor<uint32_t> &dstIndex,
                      const LocalTensor<T> &sorted, const int32_t repeatTime) {
  __ascc_extract_records(
      {ascc::detail::SortRecord, ascc::detail::recordsIn(repeatTime),
       ASCC_TENSOR(dstValue), ASCC_TENSOR(dstIndex), ASCC_TENSOR(sorted)});
}

/// Merges up to four lists of the records that Sort makes, on PIPE_V. With
/// 'isExhaustedSuspension' it stops when one has run out, and waits to tell how
/// many it took from each.
template <typename T, bool isExhaustedSuspension = false>
ASCC_ELEMENT_TYPES(HighLevel)
ASCC_API void MrgSort(const LocalTensor<T> &dst,
                      const MrgSortSrcList<T> &sortList,
                      const uint16_t elementCountList[4], uint32_t sortedNum[4],
                      uint16_t validBit, const int32_t repeatTime) {
  const uint16_t *Lengths = elementCountList;
  __ascc_merge({ascc::detail::SortsProposals,
                ASCC_TENSOR(dst),
                {ASCC_TENSOR(sortList.src1), ASCC_TENSOR(sortList.src2),
                 ASCC_TENSOR(sortList.src3), ASCC_TENSOR(sortList.src4)},
                {Lengths[0], Lengths[1], Lengths[2], Lengths[3]},
                validBit,
                isExhaustedSuspension,
                repeatTime});
  if constexpr (isExhaustedSuspension) {
    __ascc_drain({ascc::abi::Pipe::V});
    const int64_t Counts =
        __ascc_read_result({ascc::abi::Result::Merged, true});
    for (int List = 0; List < 4; ++List)
      sortedNum[List] = uint16_t(Counts >> 16 * List);
  }
}

} // namespace AscendC

namespace ascc::detail {

template <typename T, AscendC::TopKMode Mode, AscendC::TopKAlgo Algorithm>
ASCC_API abi::SortRows<Int>
keepingFirst(int32_t Kept, const AscendC::TopKInfo &Given, bool Descends,
             const Operand &Scratch, const Operand &Dst, const Operand &Src) {
  constexpr bool IsSmall = Mode == AscendC::TopKMode::TOPK_NSMALL;
  constexpr Int Shortest = 32;
  // Published kernels give RADIX_SELECT longer rows than the manual allows.
  constexpr Int Longest = IsSmall ? Shortest
                          : Algorithm == AscendC::TopKAlgo::MERGE_SORT
                              ? 4096
                              : INT32_MAX;
  __ascc_require({"'inner'", Given.inner, Shortest, Longest, Shortest});
  requireRange("'n'", Given.n, 1, Given.inner);
  requireRange("'k'", Kept, 1, Given.n);
  abi::SortRows<Int> Call =
      sorting(Given.outter, Given.n, Descends, Scratch, Dst, Src);
  Call.NaNComesFirst = true;
  Call.Of.Pitch = Given.inner;
  Call.Kept = Kept;
  Call.DstPitch = IsSmall ? Kept : inBlocks<T>(Kept);
  Call.DstIndexPitch = IsSmall ? Kept : inBlocks<int32_t>(Kept);
  Call.SrcIndexPitch = IsSmall ? Given.inner : 0;
  return Call;
}

} // namespace ascc::detail

// Generated from the records of these APIs.
#include "sort_intf.inc"

#endif // ASCC_ASCEND_ADV_API_SORT_INTF_H
