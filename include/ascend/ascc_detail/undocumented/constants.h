//===- constants.h - Constants outside the manual ---------------*- C++ -*-===//
//
// Published kernels use these. The plugin looks into the two namespaces only
// for a name that nothing else declares. They are part of the prelude, so that
// they come before any macro of the same name.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_CONSTANTS_H
#define ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_CONSTANTS_H

#include "../scalar_types.h"

namespace __ascc_global_fallback {

using __fp8e4m3 = fp8_e4m3fn_t;
using __fp8e5m2 = fp8_e5m2_t;
using __fp8e8m0 = fp8_e8m0_t;
using __fp4e2m1x2 = fp4x2_e2m1_t;
using __fp4e1m2x2 = fp4x2_e1m2_t;

enum addr_cal_mode_t : uint8_t { inc, dec };
enum pad_t : uint8_t {
  PAD_NONE,
  PAD_MODE1,
  PAD_MODE2,
  PAD_MODE3,
  PAD_MODE4,
  PAD_MODE5,
  PAD_MODE6,
  PAD_MODE7,
  PAD_MODE8
};
/// The numbers are those of ReduceOrder, CacheLine and DcciDst.
enum Order_t { VALUE_INDEX, INDEX_VALUE, ONLY_VALUE, ONLY_INDEX };
enum cache_line_t { SINGLE_CACHE_LINE, ENTIRE_DATA_CACHE };
enum dcci_dst_t {
  CACHELINE_ALL,
  CACHELINE_UB,
  CACHELINE_OUT,
  CACHELINE_ATOMIC
};

} // namespace __ascc_global_fallback

namespace AscendC::__ascc_fallback {

using ::fp4x2_e1m2_t, ::fp4x2_e2m1_t, ::fp8_e4m3fn_t, ::fp8_e5m2_t,
    ::fp8_e8m0_t, ::hifloat8_t;
/// The type of a matrix in L0A or L0B, which here does not say whether it has
/// scales.
template <typename T, bool hasScales> struct GetL0DataType {
  using Type = T;
};

// An operator's build has macros of these names.
#ifndef DT_FLOAT
enum DataType {
#define DATA_TYPE(Name, Number, ...) Name = Number,
#include "../../../ascc/ABI/DataTypes.def"
};
#endif

constexpr int32_t AIC_TYPE = 1, AIV_TYPE = 2;
constexpr int8_t INVALID_TEVENTID = -1;
/// The flags of SyncAll between all cube cores, and between all vector cores.
constexpr uint16_t SYNC_AIC_FLAG = 11, SYNC_AIV_ONLY_ALL = 14;

constexpr uint8_t ONE_BYTE_BIT_SIZE = 8;
constexpr uint8_t B8_BYTE_SIZE = 1, B16_BYTE_SIZE = 2, B32_BYTE_SIZE = 4,
                  B64_BYTE_SIZE = 8;
constexpr uint32_t CACHE_LINE_SIZE = 64;
/// The bits of these values.
constexpr uint32_t F32_INF = 0x7f800000, F32_NEG_INF = 0xff800000;

// The elements of a block, of a repeat and of a fractal.
constexpr int32_t B8_DATA_NUM_PER_BLOCK = 32, B16_DATA_NUM_PER_BLOCK = 16,
                  B32_DATA_NUM_PER_BLOCK = 8;
constexpr uint16_t ONE_BLK_HALF_NUM = 16, ONE_BLK_FLOAT_NUM = 8;
constexpr uint32_t HALF_NUM_PER_BLK = 16, FLOAT_NUM_PER_BLK = 8;
constexpr int32_t B16_DATA_NUM_PER_REPEAT = 128, B32_DATA_NUM_PER_REPEAT = 64;
constexpr uint16_t ONE_REPEAT_HALF_SIZE = 128, ONE_REPEAT_FLOAT_SIZE = 64;
constexpr uint32_t HALF_REPEAT_SIZE = 128, FLOAT_REPEAT_SIZE = 64;
constexpr int32_t CUBE_MAX_SIZE = 256, BYTE_PER_FRACTAL = 512;
constexpr uint64_t FULL_MASK = ~uint64_t{0};

constexpr uint8_t HALF_DEFAULT_REPEAT_STRIDE = 4,
                  ONE_FOURTH_DEFAULT_REPEAT_STRIDE = 2;
constexpr uint8_t DEFAULT_DATA_COPY_NBURST = 1, DEFAULT_DATA_COPY_STRIDE = 0;

/// The part of UB that the APIs keep for themselves, and what lies before it.
constexpr uint32_t TMP_UB_SIZE = 8 * 1024;
constexpr uint32_t TMP_UB_OFFSET =
    (__ASCC_UB_SIZE__ + 1023) / 1024 * 1024 -
    (ASCC_HAS(VectorRegisters) ? 0 : TMP_UB_SIZE);
constexpr uint32_t TOTAL_VEC_LOCAL_SIZE = TMP_UB_OFFSET;
constexpr uint32_t TOTAL_L0A_SIZE = __ASCC_L0A_SIZE__,
                   TOTAL_L0B_SIZE = __ASCC_L0B_SIZE__,
                   TOTAL_L0C_SIZE = __ASCC_L0C_SIZE__;

/// The values of DropOut's 'dropOutMode'.
constexpr uint32_t DROPOUT_MODE_BYTE_MISALIGN = 1, DROPOUT_MODE_BYTE_ALIGN = 2,
                   DROPOUT_MODE_BIT_ALIGN = 3, DROPOUT_MODE_BIT_MISALIGN = 4;

} // namespace AscendC::__ascc_fallback

#endif // ASCC_ASCEND_ASCC_DETAIL_UNDOCUMENTED_CONSTANTS_H
