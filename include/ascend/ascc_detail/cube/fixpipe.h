//===- fixpipe.h - Moves out of L0C -----------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_CUBE_FIXPIPE_H
#define ASCC_ASCEND_ASCC_DETAIL_CUBE_FIXPIPE_H

#include "tiles.h"

/// What happens to a sum on its way out of L0C. A mode that starts with V has
/// a scale for each column.
enum QuantMode_t {
#define QUANTISATION(Name, ...) Name,
#include "../../../ascc/ABI/Quantisations.def"
};

namespace ascc::detail {

using abi::MatrixLayout;
using FixpipeOp = abi::Fixpipe<Int>;

/// A row of a fractal in L0C.
inline constexpr Int SumRowBytes = 64;
inline constexpr Int MatrixStrideBytes =
    SumRowBytes * (ASCC_HAS(FixpipeMatrixStrideInRows) ? 1 : 16);
/// Tables in the Fixpipe buffer start on multiples of this.
inline constexpr Int TableBytes = 128;

/// One matrix as it is. SrcStride counts rows of fractals, and DstStride bytes.
ASCC_API FixpipeOp fixpipeOf(MatrixLayout Layout, const Operand &Dst,
                             const Operand &Src, Int Rows, Int Columns,
                             Int SrcStride, Int DstStride) {
  FixpipeOp Op{};
  Op.Layout = Layout;
  Op.Dst = Dst;
  Op.Src = Src;
  Op.Rows = Rows;
  Op.Columns = Columns;
  Op.SrcStride = SrcStride * SumRowBytes;
  Op.SrcRowStride = SumRowBytes;
  Op.DstStride = DstStride;
  Op.Matrices = 1;
  return Op;
}

/// Not every product can change the layout on the way to L1.
ASCC_API MatrixLayout layoutIn(const Operand &Dst, MatrixLayout Asked) {
  const bool IsGlobal =
      Dst.Where == abi::Place::GM || Dst.Where == abi::Place(abi::Memory::GM);
  return ASCC_HAS(FixpipeRowsToL1) || IsGlobal ? Asked : MatrixLayout::Fractals;
}

ASCC_API void setFixpipeMatrices(Int Count, Int SrcStride, Int DstStride) {
  require("the number of matrices", Count, 1, 65535);
  require("the source's matrix stride", SrcStride, 0,
          ASCC_HAS(FixpipeMatrixStrideInRows) ? 65535 : 512);
  require("the destination's matrix stride", DstStride, 0,
          largestOf(ASCC_HAS(FixpipeMatrixStrideInRows) ? 32 : 16));
  changeSetting(abi::Setting::StoredMatrices,
                Count | SrcStride << 16 | Int(uint64_t(DstStride) << 32));
}

/// The tables are given in units of TableBytes.
ASCC_API void setFixpipeTables(Int Relu, Int Scales, bool ClearsUnitFlags) {
  require("the place of the ReLU table", Relu, 0, 255);
  require("the place of the scales", Scales, 0, 255);
  changeSetting(abi::Setting::StoreTables,
                Relu | Scales << 8 | Int(ClearsUnitFlags) << 16);
  if (ClearsUnitFlags)
    __ascc_clear_unit_flags({});
}

ASCC_API Operand scalesAsSet() {
  return operandAt(abi::Memory::FB, ElementType::U64,
                   fieldOf(readSetting(abi::Setting::StoreTables), 8, 8) *
                       TableBytes,
                   "scales");
}

ASCC_API abi::FinalSteps<Int> finalStepsAsSet(Int Clips, Int Combines) {
  abi::FinalSteps<Int> Then{};
  Then.Clips = Clips;
  Then.Combines = Combines;
  if constexpr (ASCC_HAS(FixpipeClipsAndAdds)) {
    // Until it is set, the addend has no memory.
    Then.Addend = {abi::Place(Int(abi::Place::None) +
                              readSetting(abi::Setting::AddendPlace)),
                   ElementType::F16, readSetting(abi::Setting::AddendAddress),
                   readSetting(abi::Setting::AddendBytes), "eleWiseData"};
    Then.AddendStride = readSetting(abi::Setting::AddendStride);
  }
  return Then;
}

/// Completes a store from the settings, and issues it.
template <typename T> ASCC_API void fixpipeAsSet(FixpipeOp Op) {
  Op.Scale = readSetting(abi::Setting::StoreScale);
  Op.Scales = scalesAsSet();
  if (Op.Layout != MatrixLayout::Fractals) {
    const Int Packed = readSetting(abi::Setting::StoredMatrices);
    Op.Matrices = Packed ? fieldOf(Packed, 0, 16) : 1;
    Op.SrcMatrixStride = fieldOf(Packed, 16, 16) * MatrixStrideBytes;
    Op.DstMatrixStride = fieldOf(Packed, 32, 32) * WidthOf<T>;
  }
  if (Op.Layout == MatrixLayout::Columns) {
    const Int Rows = readSetting(abi::Setting::StoreRowStride);
    require("the row stride of asc_set_l0c2gm_channel_para", Rows, 1, 65535);
    Op.SrcRowStride = Rows * SumRowBytes;
  }
  __ascc_fixpipe(Op);
}

} // namespace ascc::detail

#endif // ASCC_ASCEND_ASCC_DETAIL_CUBE_FIXPIPE_H
