//===- SoftMaxUnit.cpp - SoftMax and its relatives ------------------------===//

#include "HighLevelTask.h"
#include "VectorMath.h"
#include <numbers>

using namespace ascc;
using namespace ascc::runtime;
using abi::SoftMaxKind;

namespace {

/// A tensor of rows in ND, or in NZ.
class RowTensor {
public:
  RowTensor(const Tensor &Whole, bool IsNZ) : Whole(Whole), IsNZ(IsNZ) {}

  Reals load(int64_t Row) const {
    if (!IsNZ)
      return Whole.reals(Row);
    Reals Values(Whole.Columns);
    forEachFractal([&](const Tensor &Part, std::slice Own) {
      Values[Own] = Part.reals(Row);
    });
    return Values;
  }

  void store(int64_t Row, const Reals &Values) const {
    if (!IsNZ)
      return Whole.store(Row, Values);
    forEachFractal([&](const Tensor &Part, std::slice Own) {
      Part.store(Row, Reals(Values[Own]));
    });
  }

private:
  /// NZ has all rows of the first 16 columns, then all of the next.
  template <typename Function> void forEachFractal(Function Each) const {
    for (int64_t First = 0; First < Whole.Columns; First += FractalSide) {
      const int64_t Count = std::min(FractalSide, Whole.Columns - First);
      Each(Tensor(Tensor::packed(Whole.Rows, Count), Whole.Type,
                  Whole.at(0, First * Whole.Rows)),
           std::slice(First, Count, 1));
    }
  }

  Tensor Whole;
  bool IsNZ;
};

/// What FlashV3 adds to this call's maximum of a row, and to the earlier one.
struct Shifts {
  double Own = 0, Earlier = 0;
};

} // namespace

/// Moves each eighth of a row by a multiple of its distance from the mean.
static Shifts centre(Reals &X, const abi::SoftMax<int64_t> &Op,
                     const HighLevelTask &T, int64_t Row) {
  constexpr size_t Parts = 8, Lanes = 64;
  const size_t Length = X.size() / Parts;
  const double Gain = floatOf(Op.Alpha) / (1 - floatOf(Op.Alpha));
  // The manual's sums take the first repeats whole, and the others by lane.
  Reals Means(Parts);
  for (size_t N = 0; N < X.size(); ++N)
    Means[N < Parts * Lanes ? N / Lanes : N % Lanes / Parts] +=
        X[N] / double(Length);
  const double Mean = Means.sum() / Parts;
  for (size_t N = 0; N < Length * Parts; ++N)
    X[N] -= (Mean - Means[N / Length]) * Gain;

  const double Earlier = Op.Updates ? T[Op.In.Mean].real(Row) : Mean;
  const double Overall =
      Op.Updates ? (Mean + Earlier * double(Op.Round - 1)) / double(Op.Round)
                 : Mean;
  T[Op.Out.Mean].fill(Row, Overall);
  return {(Mean - Overall) * Gain, (Earlier - Overall) * Gain};
}

static Reals softMaxOf(Reals X, const abi::SoftMax<int64_t> &Op,
                       const HighLevelTask &T, int64_t Row) {
  auto Exp = [&](double Max) { return mapped(VectorFunction::Exp, X - Max); };
  if (Op.Kind == SoftMaxKind::Simple)
    return Exp(T[Op.In.Max].real(Row)) / T[Op.In.Sum].real(Row);

  const Shifts By =
      Op.Kind == SoftMaxKind::FlashV3 ? centre(X, Op, T, Row) : Shifts();
  double Max = maxOf(X, Op.Of.Counted) + By.Own;
  // FlashV2 may give the maximum of this call alone, in place of a mean.
  if (Op.Kind == SoftMaxKind::FlashV2)
    T[Op.Out.Mean].fill(Row, Max);
  double Rescale = 0;
  double Carried = 0;
  if (Op.Updates) {
    const double Earlier = T[Op.In.Max].real(Row) + By.Earlier;
    Max = maxOf({Max, Earlier});
    Rescale = std::exp(Earlier - Max);
    Carried = Rescale * T[Op.In.Sum].real(Row);
  }
  Reals Powers = Exp(Max - By.Own);
  const double Sum = sumOf(Powers, Op.Of.Counted) + Carried;
  T[Op.Out.Max].fill(Row, Max);
  T[Op.Out.Sum].fill(Row, Sum);
  T[Op.ExpMax].fill(Row,
                    Op.Kind == SoftMaxKind::Flash ? Carried / Sum : Rescale);
  if (Op.Kind == SoftMaxKind::Log)
    return (X - Max - std::log(Sum)) * std::numbers::log10e;
  if (Op.Kind == SoftMaxKind::Plain || Op.Kind == SoftMaxKind::Flash)
    Powers *= 1 / Sum;
  return Powers;
}

void runtime::compute(const abi::SoftMax<int64_t> &Op, const HighLevelTask &T) {
  const RowTensor Dst(T[Op.Dst], Op.Of.IsNZ);
  const RowTensor Src(T[Op.Src], Op.Of.IsNZ);
  for (int64_t Row = 0; Row < Op.Of.Rows; ++Row)
    Dst.store(Row, softMaxOf(Src.load(Row), Op, T, Row));
}

void runtime::compute(const abi::SoftMaxGrad<int64_t> &Op,
                      const HighLevelTask &T) {
  for (int64_t Row = 0; Row < Op.Of.Rows; ++Row) {
    const Reals Grad = RowTensor(T[Op.Grad], Op.Of.IsNZ).load(Row);
    const Reals X = RowTensor(T[Op.Src], Op.Of.IsNZ).load(Row);
    const double Sum = sumOf(Grad * X, Op.Of.Counted);
    if (Op.IsFront)
      T[Op.Dst].fill(Row, Sum);
    else
      RowTensor(T[Op.Dst], Op.Of.IsNZ).store(Row, (Grad - Sum) * X);
  }
}

void runtime::compute(const abi::AdjustSoftMax<int64_t> &Op,
                      const HighLevelTask &T) {
  for (int64_t Row = 0; Row < Op.Of.Rows; ++Row) {
    if (T[Op.Max].integers(Row)[0] != Op.From)
      continue;
    RowTensor(T[Op.Dst], Op.Of.IsNZ)
        .store(Row, Reals(floatOf(Op.To), Op.Of.Columns));
    T.Work.Result = true;
  }
}
