//===- NormalizationUnit.cpp - LayerNorm and its relatives ----------------===//

#include "HighLevelTask.h"
#include "VectorMath.h"

using namespace ascc;
using namespace ascc::runtime;
using abi::NormKind;

static double meanOf(const Reals &X) { return sumOf(X) / double(X.size()); }

static double rstdOf(double Variance, int64_t Epsilon) {
  return 1 / std::sqrt(Variance + floatOf(Epsilon));
}

/// A call may do without gamma or beta.
static Reals weightsOf(const Tensor &Given, double Neutral, int64_t Count) {
  return Given ? Given.reals() : Reals(Neutral, Count);
}

static void normalizeRows(const abi::Normalize<int64_t> &Op,
                          const HighLevelTask &T) {
  const Reals Gamma = weightsOf(T[Op.Gamma], 1, Op.Of.Columns);
  const Reals Beta = weightsOf(T[Op.Beta], -0.0, Op.Of.Columns);
  const bool IsGiven = Op.Kind == NormKind::Given;
  for (int64_t Row = 0; Row < Op.Of.Rows; ++Row) {
    Reals X = T[Op.Src].reals(Row);
    if (const Tensor Residual = T[Op.Residual])
      X = floatOf(Op.Alpha) * X + Residual.reals(Row);
    const double Mean = IsGiven                    ? T[Op.Mean].real(Row)
                        : Op.Kind == NormKind::Rms ? 0
                                                   : meanOf(X);
    X -= Mean;
    const double Variance = IsGiven ? T[Op.Variance].real(Row) : meanOf(X * X);
    const double Rstd = rstdOf(Variance, Op.Epsilon);
    T[Op.Dst].store(Row, Reals(X * Rstd * Gamma + Beta));
    T[Op.Rstd].fill(Row, Rstd);
    if (!IsGiven) {
      T[Op.Mean].fill(Row, Mean);
      T[Op.Variance].fill(Row, Variance);
    }
  }
}

static void normalizeColumns(const abi::Normalize<int64_t> &Op,
                             const HighLevelTask &T) {
  const Tensor Src = T[Op.Src];
  Reals Mean(Src.Columns);
  Reals Variance(Src.Columns);
  for (int64_t Row = 0; Row < Src.Rows; ++Row)
    Mean += Src.reals(Row);
  Mean /= double(Src.Rows);
  for (int64_t Row = 0; Row < Src.Rows; ++Row) {
    const Reals X = Src.reals(Row) - Mean;
    Variance += X * X;
  }
  Variance /= double(Src.Rows);
  const Reals Deviation = std::sqrt(Variance + floatOf(Op.Epsilon));
  for (int64_t Row = 0; Row < Src.Rows; ++Row)
    T[Op.Dst].store(
        Row, Reals((Src.reals(Row) - Mean) / Deviation * T[Op.Gamma].real(Row) +
                   T[Op.Beta].real(Row)));
  T[Op.Mean].store(0, Mean);
  T[Op.Variance].store(0, Variance);
}

static void normalizeGroups(const abi::Normalize<int64_t> &Op,
                            const HighLevelTask &T) {
  const Tensor Src = T[Op.Src];
  for (int64_t Group = 0; Group < Op.Groups; ++Group) {
    const int64_t Begin = Group * Op.GroupSize;
    const int64_t End = std::min(Begin + Op.GroupSize, Src.Rows);
    double Mean = 0;
    double Variance = 0;
    for (int64_t Row = Begin; Row < End; ++Row)
      Mean += meanOf(Src.reals(Row));
    Mean /= double(Op.GroupSize);
    for (int64_t Row = Begin; Row < End; ++Row) {
      const Reals X = Src.reals(Row) - Mean;
      Variance += meanOf(X * X) / double(Op.GroupSize);
    }
    for (int64_t Row = Begin; Row < End; ++Row) {
      const int64_t Channel = Row % Op.Channels;
      const double Gain =
          rstdOf(Variance, Op.Epsilon) * T[Op.Gamma].real(Channel);
      T[Op.Dst].store(Row, Reals((Src.reals(Row) - Mean) * Gain +
                                 T[Op.Beta].real(Channel)));
    }
    T[Op.Mean].fill(Group, Mean);
    T[Op.Variance].fill(Group, Variance);
  }
}

void runtime::compute(const abi::Normalize<int64_t> &Op,
                      const HighLevelTask &T) {
  if (Op.Kind == NormKind::Batch)
    normalizeColumns(Op, T);
  else if (Op.Kind == NormKind::Group)
    normalizeGroups(Op, T);
  else
    normalizeRows(Op, T);
}

void runtime::compute(const abi::LayerNormGrad<int64_t> &Op,
                      const HighLevelTask &T) {
  const Reals Gamma = T[Op.Gamma].reals();
  for (int64_t Row = 0; Row < Op.Of.Rows; ++Row) {
    const double Rstd = rstdOf(T[Op.Variance].real(Row), Op.Epsilon);
    const Reals X = (T[Op.Src].reals(Row) - T[Op.Mean].real(Row)) * Rstd;
    const Reals Dy = T[Op.Dy].reals(Row) * Gamma;
    // The mean of X is 0 only if the given mean is exact.
    T[Op.Dx].store(
        Row,
        Reals((Dy - meanOf(Dy) - (X - meanOf(X)) * meanOf(Dy * X)) * Rstd));
    T[Op.Normalized].store(Row, X);
  }
}

void runtime::compute(const abi::LayerNormGradBeta<int64_t> &Op,
                      const HighLevelTask &T) {
  Reals DGamma(Op.Of.Columns);
  Reals DBeta(Op.Of.Columns);
  for (int64_t Row = 0; Row < Op.Of.Rows; ++Row) {
    const Reals Dy = T[Op.Dy].reals(Row);
    DGamma += Dy * T[Op.Normalized].reals(Row);
    DBeta += Dy;
  }
  T[Op.DGamma].store(0, DGamma);
  T[Op.DBeta].store(0, DBeta);
}

void runtime::compute(const abi::WelfordUpdate<int64_t> &Op,
                      const HighLevelTask &T) {
  const Reals X = T[Op.Src].reals();
  Reals Mean = T[Op.InMean].reals();
  Reals Squares = T[Op.InSquares].reals();
  // The vendor's example expects the very bits of these steps in float.
  for (int64_t N = 0; N < std::min(Op.Count, Op.Length); ++N) {
    const double Gap = float(X[N] - Mean[N]);
    Mean[N] = float(Mean[N] + float(Gap * floatOf(Op.Weight)));
    Squares[N] += float(Gap * float(X[N] - Mean[N]));
  }
  T[Op.Mean].store(0, Mean);
  T[Op.Squares].store(0, Squares);
}

void runtime::compute(const abi::WelfordFinalize<int64_t> &Op,
                      const HighLevelTask &T) {
  Reals Counts = weightsOf(T[Op.Counts], double(Op.TailCount), Op.Length);
  if (!T[Op.Counts])
    std::fill_n(std::begin(Counts), std::min(Op.HeadLength, Op.Length),
                double(Op.HeadCount));
  Reals Means = T[Op.InMean].reals();
  // Means of equally many samples need no weights.
  const bool IsEven = !T[Op.Counts] && Op.HeadLength >= Op.Length;
  const double Mean =
      (IsEven ? sumOf(Means) : sumOf(Means * Counts)) * floatOf(Op.MeanFactor);
  Means -= Mean;
  T[Op.Mean].fill(0, Mean);
  T[Op.Variance].fill(0,
                      sumOf(T[Op.InSquares].reals() + Counts * Means * Means) *
                          floatOf(Op.VarianceFactor));
}
