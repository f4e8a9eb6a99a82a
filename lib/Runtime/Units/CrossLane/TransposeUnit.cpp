//===- TransposeUnit.cpp - Changing the order of axes ---------------------===//

#include "CrossLaneTask.h"
#include "ascc/Findings/Messages/Alignment.h"

using namespace ascc;
using namespace ascc::runtime;

void runtime::trace(const abi::Transpose<int64_t> &Op, CrossLaneTask &T) {
  int64_t Images = Op.Images;
  int64_t Rows = Op.Channels;
  int64_t Columns = Op.Height * Op.Width;
  if (Op.Kind == int64_t(abi::Transposition::Square)) {
    Images = 1;
    Rows = Columns = NumRows;
  } else if (Op.Kind == int64_t(abi::Transposition::ChannelsFirst)) {
    std::swap(Rows, Columns);
  }
  const int64_t Width = T.dst().Width;
  int64_t To = T.dst().Address;
  for (int64_t Image = 0; Image < Images; ++Image)
    for (int64_t Column = 0; Column < Columns; ++Column)
      for (int64_t Row = 0; Row < Rows; ++Row, To += Width)
        T.copy(To, Role::Src,
               T.src().Address +
                   ((Image * Rows + Row) * Columns + Column) * Width,
               Width);
}

void runtime::trace(const abi::TransposeRows<int64_t> &Op, CrossLaneTask &T) {
  int64_t Rows[2][NumRows];
  for (size_t Side = 0; Side < 2; ++Side) {
    for (int64_t N = 0; N < NumRows; ++N) {
      const Role List = Side ? Role::SrcList : Role::DstList;
      Rows[Side][N] = T.has(List)
                          ? loadAs<int32_t>(T.UB + T[List].Address + 8 * N)
                          : T.work().Rows[Side * NumRows + N];
      if (T.has(List) && Rows[Side][N] % BlockBytes)
        T.fail(msg::MisalignedRow, List, N, Rows[Side][N]);
    }
  }

  // Sixteen 8-bit elements fill half a block, and 32-bit ones two blocks.
  const int64_t Width = infoOf(Op.Type).Bytes;
  const int64_t Half = Width == 1 ? BlockBytes / 2 : 0;
  const int64_t Columns = std::min(NumRows, BlockBytes / Width);
  const int64_t BlocksPerColumn = NumRows / Columns;
  for (int64_t N = 0; N < Op.Repeats; ++N) {
    const int64_t Steps = Op.Repeats == 1 ? 1 : N;
    const int64_t To = Steps * Op.DstStride * BlockBytes + Op.IsDstHigh * Half;
    const int64_t From =
        Steps * Op.SrcStride * BlockBytes + Op.IsSrcHigh * Half;
    for (int64_t Column = 0; Column < Columns; ++Column)
      for (int64_t Row = 0; Row < NumRows; ++Row)
        T.copy(Rows[0][Column * BlocksPerColumn + Row / Columns] + To +
                   Row % Columns * Width,
               Role::Src, Rows[1][Row] + From + Column * Width, Width, N);
  }
}

void runtime::trace(const abi::Interleave<int64_t> &Op, CrossLaneTask &T) {
  const int64_t Width = T.dst().Width;
  const int64_t Part = T.work().First;
  for (int64_t N = 0; N < T.dst().Bytes.RunBytes / Width; ++N) {
    const int64_t Place = Op.Separates ? 2 * N + Part : Part * Op.Count + N;
    const Role Source = nthSource(Op.Separates ? Place / Op.Count : Place % 2);
    const int64_t Index = Op.Separates ? Place % Op.Count : Place / 2;
    T.copy(T.dst().Address + N * Width, Source,
           T[Source].Address + Index * Width, Width);
  }
}
