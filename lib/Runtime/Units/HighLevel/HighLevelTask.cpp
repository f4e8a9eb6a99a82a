//===- HighLevelTask.cpp - A high-level call at work ----------------------===//

#include "HighLevelTask.h"
#include "HighLevelUnit.h"
#include "Units/CrossLane/CrossLaneUnit.h"
#include "Units/Elementwise/Units.h"
#include "VectorMath.h"
#include "ascc/Checker/Poison.h"
#include "ascc/Support/Address.h"

using namespace ascc;
using namespace ascc::runtime;

static char *dataOf(std::vector<float> &Floats) {
  return reinterpret_cast<char *>(Floats.data());
}

Reals Tensor::reals(int64_t Row) const {
  Reals Values(Columns);
  if (Type == ElementType::F32) {
    widenFloats(Values, at(Row));
  } else if (isInteger(Type) && Type != ElementType::I4) {
    std::ranges::copy(integers(Row), std::begin(Values));
  } else {
    std::vector<float> Floats(Columns);
    convertElements(dataOf(Floats), at(Row), Columns,
                    {Type, ElementType::F32, abi::Rounding::None, false});
    widenFloats(Values, dataOf(Floats));
  }
  return Values;
}

/// Calls Use with a value of the integer type that has a tensor's bits.
template <typename Function>
static void withBits(const Tensor &T, Function Use) {
  auto Either = [&]<typename Signed>(Signed) {
    isSigned(T.Type) ? Use(Signed()) : Use(std::make_unsigned_t<Signed>());
  };
  switch (T.width()) {
  case sizeof(int8_t):
    return Either(int8_t{0});
  case sizeof(int16_t):
    return Either(int16_t{0});
  case sizeof(int32_t):
    return Either(int32_t{0});
  default:
    return Either(int64_t{0});
  }
}

Integers Tensor::integers(int64_t Row) const {
  Integers Values(Columns);
  withBits(*this, [&, From = at(Row)](auto Element) {
    for (size_t N = 0; N < Values.size(); ++N) {
      std::memcpy(&Element, From + N * sizeof Element, sizeof Element);
      Values[N] = Integer{Element};
    }
  });
  return Values;
}

void Tensor::store(int64_t Row, const Integers &Values) const {
  withBits(*this, [&, To = at(Row)](auto Element) {
    for (size_t N = 0; N < size_t(Columns); ++N) {
      Element = decltype(Element)(N < Values.size() ? Values[N] : 0);
      std::memcpy(To + N * sizeof Element, &Element, sizeof Element);
    }
  });
}

/// Rounds to odd, so that rounding on to a narrower type counts as once.
static float roundToOdd(double Value) {
  const auto Nearest = float(Value);
  if (Nearest == Value || !std::isfinite(Nearest))
    return Nearest;
  const bool IsFurther = std::abs(Nearest) > std::abs(Value);
  return bitCast<float>((bitCast<uint32_t>(Nearest) - IsFurther) | 1);
}

void Tensor::store(int64_t Row, const Reals &Values, abi::Rounding Mode) const {
  const std::span<const double> Given(std::begin(Values),
                                      std::min<size_t>(Values.size(), Columns));
  if (Type == ElementType::F32) {
    narrowToFloats(at(Row), Given);
    std::fill(at(Row, int64_t(Given.size())), at(Row, Columns), 0);
  } else if (Type == ElementType::Bool) {
    for (size_t N = 0; N < size_t(Columns); ++N)
      at(Row)[N] = char(N < Given.size() && Given[N] != 0);
  } else {
    std::vector<float> Floats(Columns);
    std::ranges::transform(Given, Floats.begin(), roundToOdd);
    convertElements(at(Row), dataOf(Floats), Columns,
                    {ElementType::F32, Type, Mode,
                     /*Saturates=*/bitsOf(Type) <= 8});
  }
}

HighLevelTask::HighLevelTask(const Instruction<int64_t> &I, const void *Op,
                             char *UB)
    : Work(*I.HighLevel), Op(Op) {
  const std::span<const Access<int64_t>> Operands = I.operands();
  for (size_t N = 0; N < Work.Operands.size(); ++N) {
    const Access<int64_t> &A = Operands[N];
    char *Data = UB + A.Address;
    if (!A.Writes && std::ranges::any_of(Operands, [&](const auto &Other) {
          return Other.Writes && intersect(A, Other);
        }))
      Data = Copies.emplace_back(Data, Data + A.Bytes.span()).data();
    Tensors.emplace_back(Work.Operands[N].Elements, A.Type, Data);
  }
  for (const Access<int64_t> &A : Operands.subspan(Tensors.size()))
    forEachPiece(A.Bytes, A.Address, [&](int64_t Begin, int64_t End) {
      checker::poison(UB + Begin, End - Begin);
    });
}

Tensor HighLevelTask::operator[](const abi::Operand<int64_t> &Field) const {
  const auto Found = std::ranges::find(Work.Operands, offsetIn(Op, &Field),
                                       &HighLevelWork::Given::Offset);
  return Found == Work.Operands.end() ? Tensor()
                                      : Tensors[Found - Work.Operands.begin()];
}

Tensor HighLevelTask::operator[](const abi::Source<int64_t> &Field) const {
  if (isUsed(Field.Tensor) || Field.Tensor.Type == ElementType::None)
    return (*this)[Field.Tensor];
  return {Tensor::flat(1), Field.Tensor.Type,
          pointerTo(addressOf(&Field.Scalar))};
}

void runtime::runHighLevel(const Instruction<int64_t> &I, char *UB) {
  std::visit(
      [&]<typename Operation>(const Operation &Op) {
        if constexpr (!std::is_same_v<Operation, std::monostate>)
          compute(Op, HighLevelTask(I, &Op, UB));
      },
      I.HighLevel->Op);
}
