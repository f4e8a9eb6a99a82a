//===- ReduceAxisUnit.cpp - Reductions and running sums -------------------===//

#include "HighLevelTask.h"
#include <numeric>

using namespace ascc;
using namespace ascc::runtime;
using abi::AxisReduction;

template <typename T> static T combine(AxisReduction Function, T A, T B) {
  // A NaN is neither, and wins.
  const bool IsOrdered = A <= B || B < A;
  switch (Function) {
  case AxisReduction::Prod:
    return A * B;
  case AxisReduction::Max:
  case AxisReduction::Any:
    return IsOrdered ? std::max(A, B) : A + B;
  case AxisReduction::Min:
  case AxisReduction::All:
    return IsOrdered ? std::min(A, B) : A + B;
  default:
    return A + B;
  }
}

/// Load(Row) gives the elements of a row.
template <typename Function>
static auto reduce(const abi::ReduceAxis<int64_t> &Op, Function Load) {
  auto Combine = [&](auto A, auto B) { return combine(Op.Function, A, B); };
  auto Results = Load(0);
  if (!Op.OfColumns)
    Results.resize(Op.Of.Rows);
  for (int64_t Row = Op.OfColumns; Row < Op.Of.Rows; ++Row) {
    const auto X = Load(Row);
    if (Op.OfColumns)
      std::ranges::transform(Results, X, std::begin(Results), Combine);
    else
      Results[Row] =
          std::accumulate(std::begin(X) + 1, std::end(X), X[0], Combine);
  }
  return Results;
}

static Integers reduceIntegers(const abi::ReduceAxis<int64_t> &Op,
                               const HighLevelTask &T) {
  const Tensor Second = T[Op.SecondSrc];
  Integers Results = reduce(Op, [&](int64_t Row) {
    Integers X = T[Op.Src].integers(Row);
    if (Second)
      X ^= Second.integers(Row);
    return X;
  });
  if (Op.Function == AxisReduction::XorSum)
    Results[0] = std::clamp<Integer>(Results[0], INT16_MIN, INT16_MAX);
  return Results;
}

void runtime::compute(const abi::ReduceAxis<int64_t> &Op,
                      const HighLevelTask &T) {
  const Tensor Dst = T[Op.Dst].flattened();
  if (isInteger(Dst.Type))
    return Dst.store(0, reduceIntegers(Op, T));
  Reals Results = reduce(Op, [&](int64_t Row) { return T[Op.Src].reals(Row); });
  if (Op.Function == AxisReduction::Mean)
    Results /= double(Op.OfColumns ? Op.Of.Rows : Op.Of.Columns);
  Dst.store(0, Results);
}

void runtime::compute(const abi::CumSum<int64_t> &Op, const HighLevelTask &T) {
  Reals Sums;
  for (int64_t Row = 0; Row < Op.Rows; ++Row) {
    Reals X = T[Op.Src].reals(Row);
    if (!Op.OfColumns)
      std::partial_sum(std::begin(X), std::end(X), std::begin(X));
    else if (Row)
      X += Sums;
    T[Op.Dst].store(Row, X);
    Sums = std::move(X);
  }
  if (const Tensor LastRow = T[Op.LastRow])
    LastRow.store(0, Sums);
}
