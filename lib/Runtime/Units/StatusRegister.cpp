//===- StatusRegister.cpp - What asc_get_status reads ---------------------===//

#include "StatusRegister.h"
#include "Units/Elementwise/Units.h"
#include <cfloat>
#include <cmath>
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

/// The largest finite number of a floating type; 0 for the other types.
static double largestOf(ElementType Type) {
  switch (Type) {
  case ElementType::F16:
    return 65504;
  case ElementType::BF16:
    return 0x1.FEp127;
  case ElementType::F32:
    return FLT_MAX;
  default:
    return 0;
  }
}

static bool hasValues(ElementType Type) {
  return Type <= ElementType::F32 && Type != ElementType::None;
}

static double valueAt(const void *Element, ElementType Type) {
  if (largestOf(Type) == 0) {
    uint64_t Bits = 0;
    std::memcpy(&Bits, Element, infoOf(Type).Bytes);
    const int Spare = 64 - bitsOf(Type);
    return isSigned(Type) ? double(int64_t(Bits << Spare) >> Spare)
                          : double(Bits);
  }
  float Value = 0;
  if (Type == ElementType::F32)
    std::memcpy(&Value, Element, sizeof Value);
  else
    convertElements(reinterpret_cast<char *>(&Value),
                    static_cast<const char *>(Element), 1,
                    {Type, ElementType::F32, abi::Rounding::None, false});
  return Value;
}

/// The result before it is rounded, for the functions that can leave a range.
static std::optional<double> exactly(ElementwiseOp Function, double A,
                                     double B) {
  switch (Function) {
  case ElementwiseOp::Cast:
    return A;
  case ElementwiseOp::Add:
    return A + B;
  case ElementwiseOp::Sub:
    return A - B;
  case ElementwiseOp::Mul:
    return A * B;
  case ElementwiseOp::Div:
    return A / B;
  case ElementwiseOp::Reciprocal:
    return 1 / A;
  case ElementwiseOp::Exp:
    return std::exp(std::clamp(A, -700.0, 700.0));
  default:
    return std::nullopt;
  }
}

static bool isElementWise(const checker::Instruction &I) {
  return I.Does == Opcode::Vector && hasValues(I.Map.From) &&
         hasValues(I.dst().Type);
}

bool StatusRegister::holdsSpecial(const checker::Access &A) const {
  bool Does = false;
  if (largestOf(A.Type) != 0)
    forEachPiece(A.Bytes, A.Address, [&](int64_t At, int64_t End) {
      for (const int64_t Width = infoOf(A.Type).Bytes; At + Width <= End;
           At += Width)
        Does |= !std::isfinite(valueAt(Core.hostAddress(A.Where, At), A.Type));
    });
  return Does;
}

std::vector<double> StatusRegister::lanesOf(const checker::Instruction &I,
                                            size_t N) const {
  const checker::Access &A = I.Operands[N];
  std::vector<double> Values;
  forEachStretch(I, [&](const auto &Offsets, int64_t Count) {
    const char *First = Core.hostAddress(A.Where, A.Address + Offsets[N]);
    for (int64_t Lane = 0; Lane < Count; ++Lane)
      Values.push_back(valueAt(First + Lane * A.Width, A.Type));
  });
  return Values;
}

void StatusRegister::before(const checker::Instruction &I) {
  // A plain copy does not look at what it moves.
  const bool Computes =
      I.On == Pipe::V || I.Atomic != abi::AtomicFunction::None;
  for (const checker::Access &A : I.operands())
    if (Computes && !A.Writes)
      raise(I.On == Pipe::V ? SpecialInVector : SpecialInCopy, holdsSpecial(A));
  if (I.On == Pipe::M)
    raise(SpecialInProduct,
          holdsSpecial(I[Role::Left]) || holdsSpecial(I[Role::Right]));
  if (!isElementWise(I) || !exactly(I.Function, 1, 1))
    return;

  Sources[0] = Sources[1] = lanesOf(I, 1);
  if (I.Map.Single) {

    const void *Single = &I.Scalar;
    if (const checker::Access *Uniform = I.find(Role::Uniform))
      Single = Core.hostAddress(Uniform->Where, Uniform->Address);
    const double Value = valueAt(Single, I.Map.From);
    raise(SpecialInVector, !std::isfinite(Value));
    Sources[I.Map.Single - 1].assign(Sources[0].size(), Value);
  } else if (infoOf(I.Function).Sources == 2) {
    Sources[1] = lanesOf(I, 2);
  }
}

void StatusRegister::after(const checker::Instruction &I) {
  if (I.On == Pipe::M && !(Bits >> SpecialInProduct & 1))
    raise(OverflowInProduct, holdsSpecial(I.dst()));
  if (!isElementWise(I) || !exactly(I.Function, 1, 1))
    return;
  const ElementType To = I.dst().Type;
  const std::vector<double> Results = lanesOf(I, 0);
  for (size_t Lane = 0; Lane < Results.size(); ++Lane) {
    const double Exact =
        exactly(I.Function, Sources[0][Lane], Sources[1][Lane]).value_or(0);
    if (!std::isfinite(Exact) || !std::isfinite(Sources[0][Lane]))
      continue;
    if (largestOf(To) != 0) {
      raise(Overflow, std::abs(Exact) > largestOf(To));
      raise(Underflow, Exact != 0 && Results[Lane] == 0);
    } else if (I.Function == ElementwiseOp::Cast) {
      raise(NegativeToUnsigned,
            Exact < 0 && !isSigned(To) && largestOf(I.Map.From) != 0);
    } else if (To == ElementType::I16 || To == ElementType::I32) {
      raise(Overflow, std::trunc(Exact) != Results[Lane]);
    }
  }
}
