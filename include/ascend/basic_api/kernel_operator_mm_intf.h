//===- kernel_operator_mm_intf.h - Matrix products --------------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_MM_INTF_H
#define ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_MM_INTF_H

#include "kernel_operator_fill_intf.h"
#include "kernel_operator_image_intf.h"
#include "kernel_operator_load_2d_intf.h"
#include "kernel_operator_load_3d_intf.h"

namespace AscendC {

/// The sizes of a product, and what its sums start at: 0 if 'cmatrixInitVal',
/// else the bias table if 'cmatrixSource', else what L0C holds.
struct ASCC_PARAMETERS MmadParams {
  ASCC_COMMON_API constexpr MmadParams() {}
  ASCC_COMMON_API constexpr MmadParams(uint16_t m, uint16_t n, uint16_t k,
                                       uint8_t unitFlag, bool cmatrixSource,
                                       bool cmatrixInitVal)
      : m(m), n(n), k(k), unitFlag(unitFlag), cmatrixSource(cmatrixSource),
        cmatrixInitVal(cmatrixInitVal) {}
  ASCC_COMMON_API constexpr MmadParams(uint16_t m, uint16_t n, uint16_t k,
                                       bool isBias, int32_t fmOffset,
                                       bool enSsparse, bool enWinogradA,
                                       bool enWinogradB)
      : m(m), n(n), k(k), isBias(isBias), fmOffset(fmOffset),
        enSsparse(enSsparse), enWinogradA(enWinogradA),
        enWinogradB(enWinogradB) {}

  uint16_t m = 0;
  uint16_t n = 0;
  uint16_t k = 0;
  /// The former way to add to what L0C holds.
  bool isBias = false;
  // These four change nothing.
  int32_t fmOffset = 0;
  bool enSsparse = false;
  bool enWinogradA = false;
  bool enWinogradB = false;
  uint8_t unitFlag = 0;
  bool cmatrixSource = false;
  bool cmatrixInitVal = true;
  bool kDirectionAlign = false;
  bool disableGemv = false;
};

struct ASCC_PARAMETERS MmadBitModeConfig0 {
  uint64_t m : 12, k : 12, n : 12, unitFlag : 2, disableGemv : 1,
      cmatrixSource : 1, cmatrixInitVal : 1;
};

/// MmadParams in one word.
struct MmadBitModeParams {
  ASCC_COMMON_API MmadBitModeParams() { SetCmatrixInitVal(true); }
  ASCC_COMMON_API MmadBitModeParams(const MmadParams &P)
      : config0BitMode{P.m,
                       P.k,
                       P.n,
                       P.unitFlag,
                       P.disableGemv,
                       P.cmatrixSource,
                       P.cmatrixInitVal} {}
  ASCC_BIT_FIELD(0, uint16_t, M, m)
  ASCC_BIT_FIELD(0, uint16_t, K, k)
  ASCC_BIT_FIELD(0, uint16_t, N, n)
  ASCC_BIT_FIELD(0, uint8_t, UnitFlag, unitFlag)
  ASCC_BIT_FIELD(0, bool, DisableGemv, disableGemv)
  ASCC_BIT_FIELD(0, bool, CmatrixSource, cmatrixSource)
  ASCC_BIT_FIELD(0, bool, CmatrixInitVal, cmatrixInitVal)

  ASCC_BIT_WORD(0, MmadBitModeConfig0)
};

} // namespace AscendC

namespace ascc::detail {

ASCC_API AscendC::MmadParams unpack(const AscendC::MmadParams &P) { return P; }
ASCC_API AscendC::MmadParams unpack(const AscendC::MmadBitModeParams &P) {
  AscendC::MmadParams Fields(P.GetM(), P.GetN(), P.GetK(), P.GetUnitFlag(),
                             P.GetCmatrixSource(), P.GetCmatrixInitVal());
  Fields.disableGemv = P.GetDisableGemv();
  return Fields;
}

ASCC_API void mmad(abi::MmadForm Form, const Operand &Dst, const Operand &Left,
                   const Operand &Right, const AscendC::MmadParams &P) {
  __ascc_mmad({Form, Dst, Left, Right,
               operandAt(abi::Memory::BT, Dst.Type, 0, "bias"), P.m, P.n, P.k,
               P.cmatrixInitVal && !P.isBias, P.cmatrixSource,
               ASCC_HAS(MmadDisablesGemv) && P.disableGemv, P.kDirectionAlign,
               P.unitFlag});
}

/// A bias in L0C stands for the sums that are already there.
ASCC_API void mmad(abi::MmadForm Form, const Operand &Dst, const Operand &Left,
                   const Operand &Right, const Operand &Bias,
                   const AscendC::MmadParams &P) {
  __ascc_mmad({Form, Dst, Left, Right, Bias, P.m, P.n, P.k,
               P.cmatrixInitVal && !P.isBias, Bias.Where != abi::Place::CO1,
               ASCC_HAS(MmadDisablesGemv) && P.disableGemv, P.kDirectionAlign,
               P.unitFlag});
}

} // namespace ascc::detail

namespace AscendC {

#define ASCC_MMAD(name, Form, Params)                                          \
  template <typename T, typename U, typename S>                                \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<U> &fm,      \
                     const LocalTensor<S> &filter, const Params &mmadParams) { \
    ascc::detail::mmad(ascc::abi::MmadForm::Form, ASCC_TENSOR(dst),            \
                       ASCC_TENSOR(fm), ASCC_TENSOR(filter),                   \
                       ascc::detail::unpack(mmadParams));                      \
  }                                                                            \
  template <typename T, typename U, typename S, typename V>                    \
  ASCC_REQUIRES(__ASCC_BT_SIZE__ != 0, "arch-support",                         \
                "with a bias exists only on dav-2201, dav-3510 and dav-3002")  \
  ASCC_API void name(const LocalTensor<T> &dst, const LocalTensor<U> &fm,      \
                     const LocalTensor<S> &filter, const LocalTensor<V> &bias, \
                     const Params &mmadParams) {                               \
    static_assert(__is_same(PrimT<T>, PrimT<V>),                               \
                  "the bias has the type of the sums [ascc-arch-support]");    \
    ascc::detail::mmad(ascc::abi::MmadForm::Form, ASCC_TENSOR(dst),            \
                       ASCC_TENSOR(fm), ASCC_TENSOR(filter),                   \
                       ASCC_TENSOR(bias), ascc::detail::unpack(mmadParams));   \
  }
/// Multiplies m by k elements in L0A with k by n in L0B into L0C, on PIPE_M.
/// 'dst' lies on a 1024-byte boundary, the factors on 512 and 'bias' on 64.
ASCC_MMAD(Mmad, Plain, MmadParams)
/// Mmad with a scale for every 32 elements along k, on PIPE_M. 'dst' and
/// factors of 8-bit elements lie on 1024-byte boundaries.
ASCC_MMAD(MmadMx, Scaled, MmadParams)
#if ASCC_HAS(MmadBitMode)
/// Mmad with packed parameters, on PIPE_M. 'dst' lies on a 1024-byte boundary.
ASCC_MMAD(Mmad, Plain, MmadBitModeParams)
/// MmadMx with packed parameters, on PIPE_M. 'dst' lies on a 1024-byte
/// boundary.
ASCC_MMAD(MmadMx, Scaled, MmadBitModeParams)
#endif
#undef ASCC_MMAD

/// Mmad with the 'filter' that LoadDataWithSparse loaded, on PIPE_M. 'dst' lies
/// on a 1024-byte boundary, and the factors on 512.
template <typename T = int32_t, typename U = int8_t,
          ascc::detail::EnableIf<__is_same(PrimT<T>, int32_t) &&
                                 __is_same(PrimT<U>, int8_t)> = 0>
ASCC_API void
MmadWithSparse(const LocalTensor<T> &dst, const LocalTensor<U> &fm,
               const LocalTensor<U> &filter, const MmadParams &mmadParams) {
  ascc::detail::mmad(ascc::abi::MmadForm::Sparse, ASCC_TENSOR(dst),
                     ASCC_TENSOR(fm), ASCC_TENSOR(filter), mmadParams);
}

enum class HF32Mode : uint8_t { DISABLE, ENABLE };
enum class HF32TransMode : uint8_t { NEAREST_EVEN, NEAREST_ZERO };

/// Whether later products round their floats to HF32 first.
ASCC_API void SetHF32Mode(HF32Mode mode) {
  ascc::detail::changeSetting(ascc::abi::Setting::ShortensFloats,
                              int64_t(mode));
}
/// The former spelling, with 'true' for ENABLE.
ASCC_API void SetHF32Mode(bool hf32Mode) { SetHF32Mode(HF32Mode(hf32Mode)); }

/// How later products round their floats to HF32.
ASCC_API void SetHF32TransMode(HF32TransMode mode) {
  ascc::detail::changeSetting(ascc::abi::Setting::ShortensTowardsZero,
                              int64_t(mode));
}
/// The former spelling, with 'true' for NEAREST_ZERO.
ASCC_API void SetHF32TransMode(bool hf32TransMode) {
  SetHF32TransMode(HF32TransMode(hf32TransMode));
}

/// Later products finish their fractals along M first. It changes no result.
ASCC_API void SetMMColumnMajor() {}
/// Later products finish their fractals along N first. It changes no result.
ASCC_API void SetMMRowMajor() {}
/// The former name of SetMMRowMajor (true) and SetMMColumnMajor.
ASCC_API void SetMMLayoutTransform(bool) {}

} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_OPERATOR_MM_INTF_H
