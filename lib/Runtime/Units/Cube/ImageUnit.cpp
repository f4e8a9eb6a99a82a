//===- ImageUnit.cpp - Preprocessing images -------------------------------===//

#include "CubeUnit.h"
#include "Units/Elementwise/Units.h"
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;
using Recipe = abi::ImageRecipe;
using Pixel = std::array<int64_t, 3>;

/// The row or column that one outside the image repeats; -1 for none.
static int64_t inside(int64_t At, int64_t Size, Recipe::Edge Pads) {
  if (At >= 0 && At < Size)
    return At;
  switch (Pads) {
  case Recipe::Nearest:
    return At < 0 ? 0 : Size - 1;
  case Recipe::Block:
    return At < 0 ? At + Size : At - Size;
  case Recipe::Mirror:
    return At < 0 ? -1 - At : 2 * Size - 1 - At;
  default:
    return -1;
  }
}

static Pixel readPixel(const ImageWork &W, const HostOperands &At, int64_t Y,
                       int64_t X) {
  const Recipe &R = W.Recipe;
  const auto *Own = reinterpret_cast<const uint8_t *>(At[Role::Src]) +
                    (Y * W.Op.SrcWidth + X) * W.srcPixelBytes();
  if (R.Is == Recipe::Grey)
    return {*Own, 0, 0};
  if (R.Is == Recipe::Yuv420) {
    const auto *Colour = reinterpret_cast<const uint8_t *>(At[Role::Src1]) +
                         Y / 2 * W.Op.SrcWidth + X / 2 * 2;
    return {*Own, Colour[R.SwapsUV != 0], Colour[R.SwapsUV == 0]};
  }
  Own += R.Is == Recipe::Xrgb && R.SwapsAX;
  return {Own[R.SwapsRB ? 2 : 0], Own[1], Own[R.SwapsRB ? 0 : 2]};
}

/// The matrix has eight bits of fraction.
static Pixel convertColour(const Recipe &R, const Pixel &In) {
  const bool IsToRgb = R.Is == Recipe::Yuv420;
  Pixel Out = {};
  for (size_t Row = 0; Row < 3; ++Row) {
    int64_t Sum = 128;
    for (size_t N = 0; N < 3; ++N)
      Sum += R.Matrix[Row][N] * (In[N] - (IsToRgb ? R.BiasIn[N] : 0));
    Out[Row] = std::clamp<int64_t>((Sum >> 8) + (IsToRgb ? 0 : R.BiasOut[Row]),
                                   0, 255);
  }
  return Out;
}

static void storeChannel(char *Dst, const Recipe &R, size_t Channel,
                         int64_t Value) {
  if (R.To != ElementType::F16) {
    *Dst = char(R.To == ElementType::U8
                    ? Value
                    : std::clamp<int64_t>(Value - R.Mean[Channel], -128, 127));
    return;
  }
  const float Result =
      (float(Value - R.Mean[Channel]) - R.Min[Channel]) * R.Scale[Channel];
  convertElements(Dst, reinterpret_cast<const char *>(&Result), 1,
                  {ElementType::F32, R.To, abi::Rounding::Even});
}

void runtime::run(const ImageWork &Work, const HostOperands &At) {
  const abi::LoadImage<int64_t> &Op = Work.Op;
  const Recipe &R = Work.Recipe;
  const int64_t Width = infoOf(R.To).Bytes;
  const size_t Channels = R.Is == Recipe::Grey ? 1 : 3;
  char *Dst = At[Role::Dst];
  for (int64_t Row = -Op.PadTop; Row < Op.Height + Op.PadBottom; ++Row) {
    for (int64_t Column = -Op.PadLeft; Column < Op.Width + Op.PadRight;
         ++Column, Dst += Work.pixelBytes()) {
      fillBytes(Dst, Work.pixelBytes(), R.SpareChannelValue, Width);
      const int64_t Y = inside(Row, Op.Height, R.Pads),
                    X = inside(Column, Op.Width, R.Pads);
      if (X < 0 || Y < 0) {
        for (size_t N = 0; N < std::size(R.EdgeValue); ++N)
          std::memcpy(Dst + N * Width, &R.EdgeValue[N], Width);
        continue;
      }
      Pixel Own = readPixel(Work, At, Y, X);
      if (R.ConvertsColour)
        Own = convertColour(R, Own);
      for (size_t N = 0; N < Channels; ++N)
        storeChannel(Dst + N * Width, R, N, Own[N]);
    }
  }
}
