//===- Image.h - Loading and preprocessing an image -------------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_CUBE_IMAGE_H
#define ASCC_MACHINE_OPS_CUBE_IMAGE_H

#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Machine/CubeWork.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::LoadImage<Word> &Op) {
  Instruction<Word> I = C.instruction(Opcode::Cube, Pipe::MTE2);
  if (!(C.has(Feature::LoadImageToUB) &&
        C.Check.memoryOf(Op.Dst) == Memory::UB) &&
      !C.Check.isIn(Op.Dst, {Memory::L1}))
    return;
  if constexpr (Domain::IsStatic) {
    // The recipe is out of sight, and a pixel has at least four bytes.
    if (!C.Check.add(I, Op.Dst,
                     {Role::Dst, Shape<Word>::contiguous(Op.Width * Word(4))}))
      return;
  } else {
    const auto *Recipe = reinterpret_cast<const abi::ImageRecipe *>(
        C.State.Settings.at(abi::Setting::Image));
    if (!Recipe || Recipe->To != Op.Dst.Type) {
      C.leaveOut(msg::ImageWithoutRecipe(Op.Dst.Type));
      return;
    }
    ImageWork Work{Op, *Recipe};
    const int64_t Height = Work.Op.Height = Recipe->IsOneLine ? 1 : Op.Height;
    const bool Repeats = Recipe->Pads >= abi::ImageRecipe::Block;
    const int64_t MostAcross = Repeats ? Op.Width : 32;
    const int64_t MostDown = Repeats ? Height
                             : Recipe->Pads == abi::ImageRecipe::Constant ? 0
                                                                          : 32;
    const int64_t Pixels = (Op.Width + Op.PadLeft + Op.PadRight) *
                           (Height + Op.PadTop + Op.PadBottom);
    auto AddPlane = [&](size_t N, int64_t Top, int64_t Rows, int64_t Width) {
      const int64_t Each = Work.srcPixelBytes();
      const abi::Operand<Word> Plane{Place::GM, ElementType::U8,
                                     Recipe->Planes[N], abi::Unbounded,
                                     N ? "src1" : "src0"};
      return C.Check.add(I,
                         advance(Plane, (Top * Op.SrcWidth + Op.Left) * Each),
                         {nthSource(N),
                          {Rows, Width * Each, Op.SrcWidth * Each},
                          Each == 4 ? 4 : 1});
    };
    if (!C.checkRange(std::max(Op.PadLeft, Op.PadRight), 0, MostAcross,
                      "the padding at the sides") ||
        !C.checkRange(std::max(Op.PadTop, Op.PadBottom), 0, MostDown,
                      "the padding above and below") ||
        !C.Check.add(
            I, Op.Dst,
            {Role::Dst, Shape<Word>::contiguous(Pixels * Work.pixelBytes())}) ||
        !AddPlane(0, Op.Top, Height, Op.Width) ||
        (Recipe->Is == abi::ImageRecipe::Yuv420 &&
         !AddPlane(1, Op.Top / 2, divideUp(Height, 2),
                   2 * divideUp(Op.Width, 2))))
      return;
    I.Cube = std::make_shared<CubeWork>(CubeWork{Work});
  }
  C.Pipes.issue(I);
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_CUBE_IMAGE_H
