//===- kernel_operator_proposal_intf.h - Sorting ----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_PROPOSAL_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_PROPOSAL_INTF_H

#include "../ascc_detail/vector/cross_lane.h"
#include "kernel_tensor.h"

namespace AscendC {

/// Four sorted lists.
template <typename T> struct MrgSortSrcList {
  ASCC_API MrgSortSrcList() {}
  ASCC_API
  MrgSortSrcList(const LocalTensor<T> &src1, const LocalTensor<T> &src2,
                 const LocalTensor<T> &src3, const LocalTensor<T> &src4)
      : src1(src1), src2(src2), src3(src3), src4(src4) {}

  LocalTensor<T> src1, src2, src3, src4;
};

/// The length of each list in records, whether to stop when one has run out,
/// and a bit for each list that takes part.
struct ASCC_PARAMETERS MrgSort4Info {
  ASCC_COMMON_API constexpr MrgSort4Info() {}
  ASCC_COMMON_API constexpr MrgSort4Info(const uint16_t lengths[4],
                                         const bool ifExhaustedSuspension,
                                         const uint16_t validBit,
                                         const uint16_t repeatTimes)
      : elementLengths{lengths[0], lengths[1], lengths[2], lengths[3]},
        ifExhaustedSuspension(ifExhaustedSuspension), validBit(validBit),
        repeatTimes(repeatTimes) {}

  uint16_t elementLengths[4] = {};
  bool ifExhaustedSuspension = false;
  uint16_t validBit = 0;
  uint16_t repeatTimes = 1;
};

/// Sorts each 32 scores, greatest first, into 8-byte records that have their
/// index from 'src1' at byte 4, on PIPE_V. The tensors lie apart in UB, on
/// 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void Sort32(const LocalTensor<T> &dst, const LocalTensor<T> &src0,
                     const LocalTensor<uint32_t> &src1,
                     const int32_t repeatTime) {
  __ascc_sort(
      {ASCC_TENSOR(dst), ASCC_TENSOR(src0), ASCC_TENSOR(src1), repeatTime});
}

#define ASCC_MERGE(name, OfProposals)                                          \
  template <typename T>                                                        \
  ASCC_ELEMENT_TYPES()                                                         \
  ASCC_API void name(const LocalTensor<T> &dst, const MrgSortSrcList<T> &src,  \
                     const MrgSort4Info &params) {                             \
    const uint16_t *Lengths = params.elementLengths;                           \
    __ascc_merge(                                                              \
        {OfProposals,                                                          \
         ASCC_TENSOR(dst),                                                     \
         {__ascc_as(src.src1.Raw, "src1"), __ascc_as(src.src2.Raw, "src2"),    \
          __ascc_as(src.src3.Raw, "src3"), __ascc_as(src.src4.Raw, "src4")},   \
         {Lengths[0], Lengths[1], Lengths[2], Lengths[3]},                     \
         params.validBit,                                                      \
         params.ifExhaustedSuspension,                                         \
         params.repeatTimes});                                                 \
  }
/// Merges up to four lists of the records that Sort32 makes, on PIPE_V. They
/// lie in UB on 8-byte boundaries, and 'dst' apart from them on one of 32
/// bytes.
ASCC_MERGE(MrgSort, false)
/// Merges up to four sorted lists of region proposals, on PIPE_V. They lie in
/// UB apart from 'dst', all on the boundary of a proposal.
ASCC_MERGE(MrgSort4, true)
#undef ASCC_MERGE

/// How many records the last merge took from each list, on PIPE_S.
ASCC_API void GetMrgSortResult(uint16_t &mrgSortList1, uint16_t &mrgSortList2,
                               uint16_t &mrgSortList3, uint16_t &mrgSortList4) {
  ascc::detail::readMerged(true, mrgSortList1, mrgSortList2, mrgSortList3,
                           mrgSortList4);
}

/// Puts 16 elements in each repeat into field 'modeNumber' of as many region
/// proposals, on PIPE_V. A proposal has eight fields, and its score in field 4.
/// The tensors lie in UB, on 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void ProposalConcat(const LocalTensor<T> &dst,
                             const LocalTensor<T> &src,
                             const int32_t repeatTime,
                             const int32_t modeNumber) {
  __ascc_move_proposal_field(
      {false, ASCC_TENSOR(dst), ASCC_TENSOR(src), repeatTime, modeNumber});
}

/// Undoes ProposalConcat.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void ProposalExtract(const LocalTensor<T> &dst,
                              const LocalTensor<T> &src,
                              const int32_t repeatTime,
                              const int32_t modeNumber) {
  __ascc_move_proposal_field(
      {true, ASCC_TENSOR(dst), ASCC_TENSOR(src), repeatTime, modeNumber});
}

/// Sorts each 16 region proposals, greatest score first, on PIPE_V. The tensors
/// lie in UB, on 32-byte boundaries.
template <typename T>
ASCC_ELEMENT_TYPES()
ASCC_API void RpSort16(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                       const int32_t repeatTime) {
  __ascc_sort({ASCC_TENSOR(dst), ASCC_TENSOR(src), {}, repeatTime});
}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_PROPOSAL_INTF_H
