//===- matmul_types.h - The operands of Matmul ------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_MATMUL_MATMUL_TYPES_H
#define ASCC_ASCEND_ADV_API_MATMUL_MATMUL_TYPES_H

#include "../../basic_api/kernel_tensor.h"
#include "matmul_config.h"

namespace ascc::detail {

/// What a policy changes of the results. Most change only the device's speed.
enum class MatmulShape {
  Whole,
  UpperTriangle,
  LowerTriangle,
  SplitRows,
  SplitColumns
};

} // namespace ascc::detail

namespace AscendC {

using ::fp8_e8m0_t;

/// Where an operand of Matmul lies, in which format and of which type. ISTRANS
/// allows a transposition, which SetTensorA or SetTensorB then asks for.
template <TPosition POSITION, CubeFormat FORMAT, typename TYPE,
          bool ISTRANS = false, LayoutMode LAYOUT = LayoutMode::NONE,
          bool IBSHARE = false, TPosition SRCPOS = TPosition::GM>
struct MatmulType {
  using T = TYPE;
  static constexpr TPosition pos = POSITION;
  static constexpr CubeFormat format = FORMAT;
  static constexpr bool isTrans = ISTRANS;
  static constexpr LayoutMode layout = LAYOUT;
  static constexpr bool ibShare = IBSHARE;
  static constexpr TPosition srcPos = SRCPOS;
};

/// An input that has a scale for every 32 elements along K.
template <TPosition POSITION, TPosition SCALE_POSITION, CubeFormat FORMAT,
          typename TYPE, bool ISTRANS = false, TPosition SRCPOS = TPosition::GM,
          CubeFormat SCALE_FORMAT = FORMAT, bool SCALE_ISTRANS = ISTRANS,
          TPosition SCALE_SRCPOS = SRCPOS>
struct MatmulTypeWithScale : MatmulType<POSITION, FORMAT, TYPE, ISTRANS,
                                        LayoutMode::NONE, false, SRCPOS> {
  static constexpr TPosition scalePosition = SCALE_POSITION;
  static constexpr CubeFormat scaleFormat = SCALE_FORMAT;
  static constexpr bool isScaleTrans = SCALE_ISTRANS;
  static constexpr TPosition srcScalePos = SCALE_SRCPOS;
};

/// A right matrix that keeps two of every four elements along K.
template <TPosition POSITION, TPosition INDEX_POSITION, CubeFormat FORMAT,
          typename TYPE, bool ISTRANS = false,
          LayoutMode LAYOUT = LayoutMode::NONE, bool IBSHARE = false>
struct SparseMatmulType
    : MatmulType<POSITION, FORMAT, TYPE, ISTRANS, LAYOUT, IBSHARE> {
  static constexpr TPosition indexPosition = INDEX_POSITION;
};

/// The type of the sums of products of T.
template <typename T> struct GetMmDstType {
  using Type = Std::conditional_t<__is_same(T, int8_t) || __is_same(T, int4b_t),
                                  int32_t, float>;
};
/// The former name of GetMmDstType.
template <typename T> using GetDstType = GetMmDstType<T>;

/// The elements in a row of a fractal.
template <typename SrcT> ASCC_COMMON_API constexpr int32_t AuxGetC0Size() {
  return int32_t(ascc::detail::countOf<SrcT>(32));
}

/// Functions of the kernel's that move one base block each: out of L0C, and of
/// the left and the right matrix into L1. Null leaves a move to Matmul.
template <auto DataCopyOut = nullptr, auto CopyA1 = nullptr,
          auto CopyB1 = nullptr>
struct MatmulCallBackFunc {
  static constexpr auto DataCopyOutPtr = DataCopyOut;
  static constexpr auto CopyA1Ptr = CopyA1;
  static constexpr auto CopyB1Ptr = CopyB1;
};

/// What the callback for results is told of its block.
struct DataCopyOutParams {
  /// The columns of fractals, and the length of each and the gap behind it in
  /// 32-byte blocks.
  uint16_t cBurstNum = 0, burstLen = 0, srcStride = 0;
  /// The elements of a row of the destination; for NZ, the blocks between two
  /// of its columns of fractals.
  uint32_t dstStride = 0;
  uint16_t oriNSize = 0;
  bool enUnitFlag = false;
  uint64_t quantScalar = 0, cbufWorkspaceAddr = 0;
  /// The number of the block along M and along N.
  int curM = 0, curN = 0;
};

/// Where a base block lies in the result, in elements.
struct MatrixOffset {
  int32_t offset;
  int32_t row, col;
  int32_t height, width;
};

namespace Impl::Detail {

#define ASCC_POLICY(name, shape)                                               \
  template <const auto &MM_CFG, typename... Types> struct name {               \
    static constexpr auto Shape = ascc::detail::MatmulShape::shape;            \
  }
/// Computes every base block.
ASCC_POLICY(MatmulPolicy, Whole);
/// Leaves out the base blocks below the diagonal.
ASCC_POLICY(TrianUpperMatmulPolicy, UpperTriangle);
/// Leaves out the base blocks above the diagonal.
ASCC_POLICY(TrianLowerMatmulPolicy, LowerTriangle);
/// Keeps the whole left matrix in L1, which changes no result.
ASCC_POLICY(NBuffer33MatmulPolicy, Whole);
/// For inputs that are a MatmulTypeWithScale.
ASCC_POLICY(MatmulWithScalePolicy, Whole);
/// Gives each vector core half the rows of a base block.
ASCC_POLICY(SplitMMatmulPolicy, SplitRows);
/// Gives each vector core half the columns of a base block.
ASCC_POLICY(SplitNMatmulPolicy, SplitColumns);
#undef ASCC_POLICY

} // namespace Impl::Detail
} // namespace AscendC

/// Declares the template parameter MATMUL_POLICY.
#define MATMUL_POLICY_DEFAULT_OF(DEFAULT)                                      \
  template <const auto & = MM_CFG, typename...>                                \
  class MATMUL_POLICY = AscendC::Impl::Detail::DEFAULT

#endif // ASCC_ASCEND_ADV_API_MATMUL_MATMUL_TYPES_H
