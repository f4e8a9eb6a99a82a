//===- Arguments.cpp - The arguments of an operator's kernel --------------===//

#include "Execution/Arguments.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using ophost::Parameter;
using ophost::Presence;

void *Arguments::allocate(abi::TensorMemory Tensor) const {
  Tensor.Padding = paddingOf(Chip, Tensor.Bytes);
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
  const std::optional<Bytes> Initial = initialElementsOf(Own, Size);
  return Initial ? allocate(Name, *Initial)
                 : allocate({.Name = Name.c_str(), .Bytes = Size});
}

void *Arguments::pointerFor(const Parameter &P, const Argument &A,
                            ArrayRef<void *> Tensors) const {
  if (P.Is != Presence::Dynamic)
    return Tensors.empty() ? nullptr : Tensors.front();
  std::vector<uint64_t> Words = headerOfList(A.Shapes);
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
  if (const int64_t Size = bytesOfComputedShapes(Op))
    Pointers.push_back(
        allocate({.Name = "the shapes of the outputs", .Bytes = Size}));
  Pointers.push_back(allocate(
      workspaceOf(*Request.Host.Tiling, Request.SkipsSystemWorkspace)));
  Pointers.push_back(allocate("tiling", Request.Host.Tiling->Data));
}
