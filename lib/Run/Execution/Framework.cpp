//===- Framework.cpp - How the vendor's framework calls a kernel ----------===//

#include "Execution/Framework.h"
#include "ascc/Project/Files.h"
#include "ascc/Support/Text.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using ophost::Parameter;

std::string run::nameOf(const Parameter &P, size_t Tensor) {
  return P.Is == ophost::Presence::Dynamic
             ? ascc::concat(P.Name, "[", Tensor, "]")
             : P.Name;
}

std::string run::kernelNameOf(const Operator &Op) {
  return project::bareName(Op.KernelFunction.empty() ? Op.Type
                                                     : Op.KernelFunction);
}

int64_t run::paddingOf(const Product &Chip, int64_t Size) {
  constexpr int64_t Block = 32;
  return int64_t(alignTo(Size, Block)) - Size +
         (Chip.has(Feature::AllocationsAddBlock) ? Block : 0);
}

std::optional<Bytes> run::initialElementsOf(const ophost::TensorType &Type,
                                            int64_t Size) {
  if (!Type.InitValue)
    return std::nullopt;
  const Number Value =
      std::visit([](auto Given) { return Number(Given); }, *Type.InitValue);
  return encode(Type.Type, Value, Size);
}

std::vector<uint64_t> run::headerOfList(ArrayRef<Shape> Shapes) {
  std::vector<uint64_t> Words(1);
  for (const auto &[Index, Extents] : enumerate(Shapes)) {
    Words.push_back(Index << 32 | Extents.size());
    append_range(Words, Extents.empty() ? Shape{1} : Extents);
  }
  Words.front() = Words.size() * sizeof(uint64_t);
  return Words;
}

int64_t run::bytesOfComputedShapes(const Operator &Op) {
  // A rank and eight extents for each.
  constexpr int64_t BytesOfAShape = 9 * sizeof(uint64_t);
  return BytesOfAShape * std::ranges::count(Op.Outputs, true,
                                            &Parameter::ShapeDependsOnCompute);
}

/// The manual gives a kernel the part behind the library's. One that asks for
/// that part itself gets the whole, since GetUserWorkspace adds the offset.
abi::TensorMemory run::workspaceOf(const ophost::Tiling &Chosen,
                                   bool SkipsSystemPart) {
  constexpr int64_t SystemBytes = 16 << 20;
  const std::vector<uint64_t> &Sizes = Chosen.WorkspaceSizes;
  const int64_t Size = Sizes.empty() ? 0 : int64_t(Sizes.front());
  abi::TensorMemory Workspace{
      .Name = "workspace", .Bytes = Size, .IsWorkspace = true};
  if (SkipsSystemPart)
    Workspace.ContentBytes = std::min(Size, SystemBytes);
  else if (Size >= SystemBytes)
    Workspace.Bytes -= SystemBytes;
  return Workspace;
}

std::pair<abi::Extent3, abi::Extent3>
run::extentsOf(const ophost::Tiling &Chosen) {
  auto ExtentOf = [](const std::array<uint32_t, 3> &Given, int64_t Otherwise) {
    const auto [X, Y, Z] = Given;
    return X ? abi::Extent3{X, Y, Z} : abi::Extent3{Otherwise, 1, 1};
  };
  return {ExtentOf(Chosen.SimtGridDim, Chosen.BlockDim),
          ExtentOf(Chosen.SimtBlockDim, 1)};
}
