//===- matmul_tiling.h - The tiling of Matmul -------------------*- C++ -*-===//
//
// Plain C++, so that any host file can include it.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ADV_API_MATMUL_MATMUL_TILING_H
#define ASCC_ASCEND_ADV_API_MATMUL_MATMUL_TILING_H

#include "../../ascc_host/cube_search.h"
#include "../../register/tilingdata_base.h"
#include "../../tiling/platform/platform_ascendc.h"

namespace optiling {

/// How a product is cut into shares for cores, and those into base blocks.
BEGIN_TILING_DATA_DEF(TCubeTiling)
#define TILING_FIELD(Name) TILING_DATA_FIELD_DEF(int32_t, Name)
#include "../../../ascc/ABI/CubeTiling.def"
END_TILING_DATA_DEF

} // namespace optiling

// An operator's kernel has macros with the names of DataType's enumerators.
#ifndef DT_FLOAT
namespace matmul_tiling {

enum class TPosition : int32_t {
  GM,
  A1,
  A2,
  B1,
  B2,
  C1,
  C2,
  CO1,
  CO2,
  VECIN,
  VECOUT,
  VECCALC,
  LCM = VECCALC,
  SPM,
  SHM = SPM,
  TSCM,
  MAX
};
enum class CubeFormat : int32_t {
  ND,
  NZ,
  ZN,
  ZZ,
  NN,
  ND_ALIGN,
  SCALAR,
  VECTOR,
  ROW_MAJOR = ND,
  COLUMN_MAJOR = VECTOR + 1
};

/// Each has the value that it has in ge::DataType.
enum class DataType : int32_t {
#define HOST_DATA_TYPE(Name, Number, Bits) Name = (Number),
#include "../../ascc_host/data_types.def"
  DT_MAX,
  DT_BFLOAT16 = DT_BF16,
};

enum class MatrixTraverse : int32_t { NOSET, FIRSTM, FIRSTN };
enum class MatrixMadType : int32_t { NORMAL, HF32, MXMODE };
enum class DequantType : int32_t { SCALAR, TENSOR };
enum class ScheduleType : int32_t { INNER_PRODUCT, OUTER_PRODUCT, N_BUFFER_33 };

/// The bytes of the memories of one core.
struct PlatformInfo {
  platform_ascendc::SocVersion socVersion =
      platform_ascendc::SocVersion::ASCEND910B;
  uint64_t l1Size = 0, l0CSize = 0, ubSize = 0, l0ASize = 0, l0BSize = 0;
};

struct MatmulConfigParams {
  MatmulConfigParams(int32_t mmConfigTypeIn = 1, bool enableL1CacheUBIn = false,
                     ScheduleType scheduleTypeIn = ScheduleType::INNER_PRODUCT,
                     MatrixTraverse traverseIn = MatrixTraverse::NOSET,
                     bool enVecND2NZIn = false)
      : mmConfigType(mmConfigTypeIn), enableL1CacheUB(enableL1CacheUBIn),
        scheduleType(scheduleTypeIn), traverse(traverseIn),
        enVecND2NZ(enVecND2NZIn) {}

  int32_t mmConfigType;
  bool enableL1CacheUB;
  ScheduleType scheduleType;
  MatrixTraverse traverse;
  bool enVecND2NZ;
};

struct SysTilingTempBufSize {
  int32_t ubSize = 0, l1Size = 0, l0cSize = 0;
};

/// Collects what is known of a product, and then finds a tiling for it. A
/// setter returns 0, or -1 if it refuses its arguments. An argument of -1 is
/// left to the search.
class MatmulApiTilingBase {
public:
  /// For the product that the program is compiled for.
  MatmulApiTilingBase()
      : MatmulApiTilingBase(
            *platform_ascendc::PlatformAscendCManager::GetInstance()) {}
  explicit MatmulApiTilingBase(
      const platform_ascendc::PlatformAscendC &ascendcPlatform) {
    using platform_ascendc::CoreMemType;
    auto SizeOf = [&](CoreMemType Memory) {
      uint64_t Bytes = 0;
      ascendcPlatform.GetCoreMemSize(Memory, Bytes);
      return Bytes;
    };
    usePlatform({ascendcPlatform.GetSocVersion(), SizeOf(CoreMemType::L1),
                 SizeOf(CoreMemType::L0_C), SizeOf(CoreMemType::UB),
                 SizeOf(CoreMemType::L0_A), SizeOf(CoreMemType::L0_B)});
  }
  explicit MatmulApiTilingBase(const PlatformInfo &platform) {
    usePlatform(platform);
  }
  virtual ~MatmulApiTilingBase() = default;

  int32_t SetAType(TPosition pos, CubeFormat type, DataType dataType,
                   bool isTrans = false) {
    LeftType = dataType;
    return describe(Asked.Left, pos, dataType,
                    isTrans == (type == CubeFormat::COLUMN_MAJOR));
  }
  int32_t SetBType(TPosition pos, CubeFormat type, DataType dataType,
                   bool isTrans = false) {
    RightType = dataType;
    return describe(Asked.Right, pos, dataType,
                    isTrans != (type == CubeFormat::COLUMN_MAJOR));
  }
  int32_t SetCType(TPosition pos, CubeFormat, DataType dataType) {
    Asked.IsResultInUB = pos == TPosition::VECIN || pos == TPosition::VECCALC;
    return takeBits(Asked.ResultBits, dataType);
  }
  int32_t SetBiasType(TPosition, CubeFormat, DataType dataType) {
    return takeBits(BiasBits, dataType);
  }
  /// Scales take no room that the search counts, so these change no tiling.
  int32_t SetScaleAType(TPosition, CubeFormat, bool = false) { return 0; }
  int32_t SetScaleBType(TPosition, CubeFormat, bool = false) { return 0; }
  int32_t SetDequantType(DequantType) { return 0; }
  /// The manual reserves this; it changes no tiling.
  int32_t SetDoubleBuffer(bool, bool, bool, bool, bool = true, bool = true) {
    return 0;
  }

  int32_t EnableBias(bool isBiasIn = false) {
    Found.isBias = isBiasIn;
    return 0;
  }
  /// The former name of EnableBias.
  int32_t SetBias(bool isBiasIn = false) { return EnableBias(isBiasIn); }
  int32_t SetSparse(bool isSparseIn = false) {
    Asked.IsSparse = isSparseIn;
    return 0;
  }
  int32_t SetMadType(MatrixMadType madType) {
    Asked.IsScaled = madType == MatrixMadType::MXMODE;
    return 0;
  }

  /// The part of the product that is to be computed.
  int32_t SetShape(int32_t m, int32_t n, int32_t k) {
    return setEach(&Axis::Size, m, n, k);
  }
  /// The whole matrices, which give the strides.
  int32_t SetOrgShape(int32_t orgMIn, int32_t orgNIn, int32_t orgKIn) {
    return SetOrgShape(orgMIn, orgNIn, orgKIn, orgKIn);
  }
  int32_t SetOrgShape(int32_t orgMIn, int32_t orgNIn, int32_t orgKaIn,
                      int32_t orgKbIn) {
    std::tie(Found.M, Found.N, Found.Ka, Found.Kb) =
        std::tuple(orgMIn, orgNIn, orgKaIn, orgKbIn);
    return statusOf(std::min({orgMIn, orgNIn, orgKaIn, orgKbIn}) > 0);
  }

#define ASCC_SET_LAYOUT(name, B, S, N, G, D)                                   \
  int32_t name(int32_t b, int32_t s, int32_t n, int32_t g, int32_t d) {        \
    std::tie(Found.B, Found.S, Found.N, Found.G, Found.D) =                    \
        std::tuple(b, s, n, g, d);                                             \
    return statusOf(std::min({b, s, n, g, d}) > 0);                            \
  }
  /// The axes of a tensor of batches.
  ASCC_SET_LAYOUT(SetALayout, ALayoutInfoB, ALayoutInfoS, ALayoutInfoN,
                  ALayoutInfoG, ALayoutInfoD)
  ASCC_SET_LAYOUT(SetBLayout, BLayoutInfoB, BLayoutInfoS, BLayoutInfoN,
                  BLayoutInfoG, BLayoutInfoD)
  ASCC_SET_LAYOUT(SetCLayout, CLayoutInfoB, CLayoutInfoS1, CLayoutInfoN,
                  CLayoutInfoG, CLayoutInfoS2)
#undef ASCC_SET_LAYOUT
  /// The same for matrices that lie one after the other.
  int32_t SetBatchInfoForNormal(int32_t batchA, int32_t batchB, int32_t m,
                                int32_t n, int32_t k) {
    return SetALayout(batchA, m, 1, 1, k) | SetBLayout(batchB, n, 1, 1, k) |
           SetCLayout(std::max(batchA, batchB), m, 1, 1, n) |
           SetBatchNum(std::max(batchA, batchB));
  }
  int32_t SetBatchNum(int32_t batch) {
    Found.BatchNum = batch;
    return statusOf(batch > 0);
  }

  int32_t SetFixSplit(int32_t baseMIn = -1, int32_t baseNIn = -1,
                      int32_t baseKIn = -1) {
    return setEach(&Axis::Base, baseMIn, baseNIn, baseKIn);
  }
  int32_t SetSplitRange(int32_t maxBaseM = -1, int32_t maxBaseN = -1,
                        int32_t maxBaseK = -1, int32_t minBaseM = -1,
                        int32_t minBaseN = -1, int32_t minBaseK = -1) {
    return setRanges(&Axis::Bases, {minBaseM, maxBaseM}, {minBaseN, maxBaseN},
                     {minBaseK, maxBaseK});
  }
  int32_t SetBufferSpace(int32_t l1Size = -1, int32_t l0CSize = -1,
                         int32_t ubSize = -1, int32_t btSize = -1) {
    auto Within = [](int64_t Given, uint64_t All) {
      return Given < 0 ? int64_t(All) : std::min(Given, int64_t(All));
    };
    Asked.L1 = Within(l1Size, Chip.l1Size);
    Asked.L0C = Within(l0CSize, Chip.l0CSize);
    Asked.UB = Within(ubSize, Chip.ubSize);
    Asked.BT = Within(btSize, biasTableBytes(Chip.socVersion));
    return statusOf(std::min({l1Size, l0CSize, ubSize, btSize}) >= -1);
  }
  int32_t SetTraverse(MatrixTraverse traverse) {
    Found.iterateOrder = traverse == MatrixTraverse::FIRSTN;
    return 0;
  }
  void SetMatmulConfigParams(const MatmulConfigParams &configParams) {
    if (configParams.traverse != MatrixTraverse::NOSET)
      SetTraverse(configParams.traverse);
  }
  void SetMatmulConfigParams(
      int32_t mmConfigTypeIn = 1, bool enableL1CacheUBIn = false,
      ScheduleType scheduleTypeIn = ScheduleType::INNER_PRODUCT,
      MatrixTraverse traverseIn = MatrixTraverse::NOSET,
      bool enVecND2NZIn = false) {
    SetMatmulConfigParams({mmConfigTypeIn, enableL1CacheUBIn, scheduleTypeIn,
                           traverseIn, enVecND2NZIn});
  }

  /// Returns -1 if there is no tiling. With ASCEND_GLOBAL_LOG_LEVEL at 2 or
  /// less, it also prints why.
  int64_t GetTiling(AscendC::tiling::TCubeTiling &tiling) {
    return search(tiling);
  }
  int64_t GetTiling(optiling::TCubeTiling &tiling) { return search(tiling); }

  /// The base block that GetTiling has found.
  int32_t GetBaseM() const { return Last.baseM; }
  int32_t GetBaseN() const { return Last.baseN; }
  int32_t GetBaseK() const { return Last.baseK; }
  /// Whether the kernel may set 'enableL1BankConflictOptimise', which only
  /// dav-3510 has. Each half of L1 holds one of two buffers then.
  bool EnableL1BankConflictOptimise() const {
    return Chip.socVersion == platform_ascendc::SocVersion::ASCEND950 &&
           Last.depthA1 == 2 && !Asked.IsScaled && !Asked.Left.IsOnChip &&
           !Asked.Right.IsOnChip;
  }

protected:
  using Axis = ascc::tiling::AxisRequest;

  static int32_t statusOf(bool IsTaken) { return IsTaken ? 0 : -1; }

  int32_t setEach(int64_t Axis::*Field, int32_t Rows, int32_t Columns,
                  int32_t Depth) {
    std::tie(Asked.Rows.*Field, Asked.Columns.*Field, Asked.Depth.*Field) =
        std::tuple(Rows, Columns, Depth);
    return statusOf(std::min({Rows, Columns, Depth}) >= -1);
  }
  int32_t setRanges(ascc::tiling::Range Axis::*Field, ascc::tiling::Range Rows,
                    ascc::tiling::Range Columns, ascc::tiling::Range Depth) {
    std::tie(Asked.Rows.*Field, Asked.Columns.*Field, Asked.Depth.*Field) =
        std::tuple(Rows, Columns, Depth);
    return statusOf(Rows.has(Rows.Min) && Columns.has(Columns.Min) &&
                    Depth.has(Depth.Min));
  }

  ascc::tiling::CubeRequest Asked;
  /// The last search: its request, with every size filled in, and its result.
  ascc::tiling::CubeRequest Searched;
  AscendC::tiling::TCubeTiling Last;

private:
  void usePlatform(const PlatformInfo &Given) {
    Chip = Given;
    Asked.L0A = int64_t(Chip.l0ASize);
    Asked.L0B = int64_t(Chip.l0BSize);
    Asked.Left.IsAlongK = true;
    SetBufferSpace();
  }
  /// A PlatformInfo does not say, so the product decides.
  static uint64_t biasTableBytes(platform_ascendc::SocVersion Soc) {
    return Soc == platform_ascendc::SocVersion::ASCEND950 ? 4096 : 1024;
  }

  static int32_t takeBits(int64_t &Bits, DataType Type) {
    int64_t Own = 0;
#define HOST_DATA_TYPE(Name, Number, Width)                                    \
  Own = Type == DataType::Name ? (Width) : Own;
#include "../../ascc_host/data_types.def"
    const bool IsTaken = Own == 4 || Own == 8 || Own == 16 || Own == 32;
    Bits = IsTaken ? Own : Bits;
    return statusOf(IsTaken);
  }
  static int32_t describe(ascc::tiling::InputRequest &Input, TPosition Position,
                          DataType Type, bool IsAlongK) {
    Input.IsAlongK = IsAlongK;
    Input.IsOnChip = Position != TPosition::GM;
    Input.IsInL1 = Position == TPosition::TSCM;
    return takeBits(Input.Bits, Type);
  }

  bool multiplies() const {
    auto AreAmong = [&](DataType One, DataType Other) {
      return (LeftType == One || LeftType == Other) &&
             (RightType == One || RightType == Other);
    };
    for (DataType Each :
         {DataType::DT_FLOAT, DataType::DT_FLOAT16, DataType::DT_BF16,
          DataType::DT_INT8, DataType::DT_INT4, DataType::DT_HIFLOAT8})
      if (AreAmong(Each, Each))
        return true;
    return AreAmong(DataType::DT_FLOAT8_E4M3FN, DataType::DT_FLOAT8_E5M2) ||
           AreAmong(DataType::DT_FLOAT4_E2M1, DataType::DT_FLOAT4_E1M2) ||
           (LeftType == DataType::DT_FLOAT16 && RightType == DataType::DT_INT8);
  }

  /// Each of the two shapes stands in for the other where that is not set.
  const char *search() {
    Searched = Asked;
    Searched.BiasBits = Found.isBias ? BiasBits : 0;
    Last = Found;
    auto Complete = [](Axis &Along, int32_t &Original) {
      Along.Size = Along.Size == ascc::tiling::Unset
                       ? (Original > 0 ? Original : Along.Share)
                       : Along.Size;
      Original = Original == 0 ? int32_t(Along.Size) : Original;
      return Along.Size > 0 && Original > 0;
    };
    if (!Complete(Searched.Rows, Last.M) ||
        !Complete(Searched.Columns, Last.N) ||
        !Complete(Searched.Depth, Last.Ka) ||
        !Complete(Searched.Depth, Last.Kb))
      return "the shape is not set, or is not above 0";
    if (!multiplies())
      return "the cube does not multiply these types";
    if (Searched.Cores < 1)
      return "there is no core";
    Last.batchM = Last.batchN = Last.singleBatchM = Last.singleBatchN = 1;
    Last.mxTypePara = Searched.IsScaled ? 0x01010101 : 0;
    if (const char *Why = ascc::tiling::CubeSearch(Searched).run(Last))
      return Why;
    // A product with one kind of core passes its blocks through UB.
    if (Chip.socVersion == platform_ascendc::SocVersion::ASCEND310P)
      Last.shareUbSize = Last.transLength =
          2 * Last.baseK * std::max(Last.baseM, Last.baseN);
    return nullptr;
  }

  template <typename Tiling> int64_t search(Tiling &Out) {
    if (const char *Why = search()) {
      Last = {};
      if (const char *Level = getenv("ASCEND_GLOBAL_LOG_LEVEL");
          Level && *Level >= '0' && *Level <= '2')
        fprintf(stderr, "[WARNING] MatmulApi Tiling: %s\n", Why);
      return -1;
    }
#define TILING_FIELD(Name) Out.Name = Last.Name;
#include "../../../ascc/ABI/CubeTiling.def"
    return 0;
  }

  PlatformInfo Chip;
  DataType LeftType = DataType::DT_FLOAT16, RightType = DataType::DT_FLOAT16;
  int64_t BiasBits = 32;
  /// The fields that the setters decide alone.
  AscendC::tiling::TCubeTiling Found;
};

/// For a product that one core computes.
class MatmulApiTiling : public MatmulApiTilingBase {
public:
  using MatmulApiTilingBase::MatmulApiTilingBase;
};

/// For a product that is cut into shares.
class MultiCoreMatmulTiling : public MatmulApiTilingBase {
public:
  using MatmulApiTilingBase::MatmulApiTilingBase;

  /// The cores that may get a share; in a mix kernel, the vector cores.
  int32_t SetDim(int32_t dim) {
    Asked.Cores = dim;
    return statusOf(dim > 0);
  }
  int32_t SetSingleShape(int32_t singleMIn = -1, int32_t singleNIn = -1,
                         int32_t singleKIn = -1) {
    return setEach(&Axis::Share, singleMIn, singleNIn, singleKIn);
  }
  int32_t SetSingleRange(int32_t maxM = -1, int32_t maxN = -1,
                         int32_t maxK = -1, int32_t minM = -1,
                         int32_t minN = -1, int32_t minK = -1) {
    return setRanges(&Axis::Shares, {minM, maxM}, {minN, maxN}, {minK, maxK});
  }
  int32_t SetAlignSplit(int32_t alignM, int32_t alignN, int32_t alignK) {
    return setEach(&Axis::Alignment, alignM, alignN, alignK);
  }
  /// Lets cores that M and N leave idle share K. They have to add atomically.
  void EnableMultiCoreSplitK(bool flag) { Asked.SplitsK = flag; }
  /// The former name of EnableMultiCoreSplitK.
  void SetSplitK(bool flag) { EnableMultiCoreSplitK(flag); }

  /// The share that GetTiling has found.
  int32_t GetSingleShape(int32_t &shapeM, int32_t &shapeN,
                         int32_t &shapeK) const {
    std::tie(shapeM, shapeN, shapeK) =
        std::tuple(Last.singleCoreM, Last.singleCoreN, Last.singleCoreK);
    return statusOf(Last.usedCoreNum > 0);
  }
  /// The cores that GetTiling has used, and the shares along M and along N.
  int32_t GetCoreNum(int32_t &dim, int32_t &mDim, int32_t &nDim) const {
    if (Last.usedCoreNum == 0)
      return -1;
    dim = Last.usedCoreNum;
    mDim = int32_t((Searched.Rows.Size - 1) / Last.singleCoreM + 1);
    nDim = int32_t((Searched.Columns.Size - 1) / Last.singleCoreN + 1);
    return 0;
  }
};

/// For batches of products. The batches are not spread over cores.
class BatchMatmulTiling : public MultiCoreMatmulTiling {
public:
  using MultiCoreMatmulTiling::MultiCoreMatmulTiling;

  int32_t GetCoreNum(int32_t &dim, int32_t &mDim, int32_t &nDim,
                     int32_t &batchCoreM, int32_t &batchCoreN) const {
    batchCoreM = Last.batchM;
    batchCoreN = Last.batchN;
    return MultiCoreMatmulTiling::GetCoreNum(dim, mDim, nDim);
  }
};

#define ASCC_BUFFER_SIZES(name, Tiling)                                        \
  inline int32_t name(const Tiling &tiling, SysTilingTempBufSize &bufSize) {   \
    bufSize = {tiling.shareUbSize, tiling.shareL1Size, tiling.shareL0CSize};   \
    return 0;                                                                  \
  }
/// The bytes that a tiling from GetTiling takes of UB, L1 and L0C.
ASCC_BUFFER_SIZES(MatmulGetTmpBufSize, optiling::TCubeTiling)
ASCC_BUFFER_SIZES(MultiCoreMatmulGetTmpBufSize, optiling::TCubeTiling)
ASCC_BUFFER_SIZES(BatchMatmulGetTmpBufSize, optiling::TCubeTiling)
ASCC_BUFFER_SIZES(MatmulGetTmpBufSizeV2, AscendC::tiling::TCubeTiling)
ASCC_BUFFER_SIZES(MultiCoreMatmulGetTmpBufSizeV2, AscendC::tiling::TCubeTiling)
ASCC_BUFFER_SIZES(BatchMatmulGetTmpBufSizeV2, AscendC::tiling::TCubeTiling)
#undef ASCC_BUFFER_SIZES

} // namespace matmul_tiling
#endif // DT_FLOAT

#endif // ASCC_ASCEND_ADV_API_MATMUL_MATMUL_TILING_H
