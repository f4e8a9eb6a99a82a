//===- Arguments.cpp - The arguments of an operator's kernel --------------===//

#include "Execution/Arguments.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using ophost::Parameter;
using ophost::Presence;

std::string run::nameOf(const Parameter &P, size_t Tensor) {
  return P.Is == Presence::Dynamic ? ascc::concat(P.Name, "[", Tensor, "]")
                                   : P.Name;
}

void *Arguments::allocate(abi::TensorMemory Tensor) const {
  constexpr int64_t Block = 32;
  Tensor.Padding = int64_t(alignTo(Tensor.Bytes, Block)) - Tensor.Bytes +
                   (Chip.has(Feature::AllocationsAddBlock) ? Block : 0);
  void *Made = __ascc_allocate_tensor(Tensor);
  if (!Made)
    report_bad_alloc_error("no room for a tensor");
  return Made;
}

void *Arguments::allocate(const std::string &Name,
                          const Bytes &Contents) const {
  const auto Size = int64_t(Contents.size());
  return allocate({.Name = Name.c_str(),
                   .Bytes = Size,
                   .Contents = Contents.data(),
                   .ContentBytes = Size});
}

void *Arguments::allocateOutput(const Parameter &P, const std::string &Name,
                                const Shape &Extents) const {
  const ophost::TensorType &Own = P.Types[Request.Host.Complete.Signature];
  const int64_t Size = bytesOf(Own.Type, Extents);
  if (!Own.InitValue)
    return allocate({.Name = Name.c_str(), .Bytes = Size});
  const Number Value =
      std::visit([](auto Given) { return Number(Given); }, *Own.InitValue);
  return allocate(Name, encode(Own.Type, Value, Size));
}

/// The manual gives a kernel the part behind the library's. One that asks for
/// that part itself gets the whole, since GetUserWorkspace adds the offset.
void *Arguments::allocateWorkspace() const {
  constexpr int64_t SystemBytes = 16 << 20;
  const std::vector<uint64_t> &Sizes = Request.Host.Tiling->WorkspaceSizes;
  const int64_t Size = Sizes.empty() ? 0 : int64_t(Sizes.front());
  abi::TensorMemory Workspace{
      .Name = "workspace", .Bytes = Size, .IsWorkspace = true};
  if (Request.SkipsSystemWorkspace)
    Workspace.ContentBytes = std::min(Size, SystemBytes);
  else if (Size >= SystemBytes)
    Workspace.Bytes -= SystemBytes;
  return allocate(Workspace);
}

/// A list is what ListTensorDesc reads.
void *Arguments::pointerFor(const Parameter &P, const Argument &A,
                            ArrayRef<void *> Tensors) const {
  if (P.Is != Presence::Dynamic)
    return Tensors.empty() ? nullptr : Tensors.front();
  std::vector<uint64_t> Words(1);
  for (const auto &[Index, Extents] : enumerate(A.Shapes)) {
    Words.push_back(Index << 32 | Extents.size());
    append_range(Words, Extents.empty() ? Shape{1} : Extents);
  }
  Words.front() = Words.size() * sizeof(uint64_t);
  for (void *Tensor : Tensors)
    Words.push_back(uintptr_t(Tensor));
  const auto Size = int64_t(Words.size() * sizeof(uint64_t));
  return allocate({.Name = P.Name.c_str(),
                   .Bytes = Size,
                   .Contents = Words.data(),
                   .ContentBytes = Size});
}

Arguments::Arguments(const Product &Chip, const Operator &Op,
                     const LaunchRequest &Request)
    : Chip(Chip), Request(Request) {
  const Case &C = Request.Host.Complete;
  std::vector<std::vector<void *>> Inputs(Op.Inputs.size());
  for (const auto &[Input, P, A] : enumerate(Op.Inputs, C.Inputs)) {
    for (size_t Tensor = 0; Tensor < A.Shapes.size(); ++Tensor)
      Inputs[Input].push_back(allocate(run::nameOf(P, Tensor),
                                       elementsOf(Op, C, Input, Tensor).Data));
    Pointers.push_back(pointerFor(P, A, Inputs[Input]));
  }
  for (const auto &[Output, P, A] : enumerate(Op.Outputs, C.Outputs)) {
    std::vector<void *> &Tensors = Outputs.emplace_back();
    if (const std::optional<size_t> Input = inputUnder(Op, Output))
      Tensors = Inputs[*Input];
    else
      for (const auto &[Tensor, Extents] : enumerate(A.Shapes))
        Tensors.push_back(allocateOutput(P, run::nameOf(P, Tensor), Extents));
    Pointers.push_back(pointerFor(P, A, Tensors));
  }
  // A rank and eight extents for each.
  constexpr int64_t BytesOfAShape = 9 * sizeof(uint64_t);
  if (const int64_t Computed = std::ranges::count(
          Op.Outputs, true, &Parameter::ShapeDependsOnCompute))
    Pointers.push_back(allocate({.Name = "the shapes of the outputs",
                                 .Bytes = Computed * BytesOfAShape}));
  Pointers.push_back(allocateWorkspace());
  Pointers.push_back(allocate("tiling", Request.Host.Tiling->Data));
}
