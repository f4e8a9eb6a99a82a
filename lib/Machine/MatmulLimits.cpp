//===- MatmulLimits.cpp - What Matmul takes -------------------------------===//

#include "ascc/Machine/MatmulLimits.h"
#include "ascc/Findings/Messages/Capacity.h"
#include "ascc/Findings/Messages/FieldRange.h"

using namespace ascc;

std::optional<abi::Quantisation>
ascc::findQuantisation(ElementType From, ElementType To,
                       QuantisationInfo::Scaling Scales) {
  if (From == To && (Scales == QuantisationInfo::None || isInteger(From)))
    return abi::Quantisation::NoQuant;
  const ElementType Signed = To == ElementType::U8 ? ElementType::I8 : To;
  for (const QuantisationInfo &Mode : AllQuantisations)
    if (Mode.From == From && Mode.To == Signed && Mode.Scales == Scales)
      return abi::Quantisation(&Mode - AllQuantisations);
  return std::nullopt;
}

Finding ascc::describeMisuse(abi::MatmulMisuse What, const Site *Where) {
  struct Row {
    const FaultKind<0> &Fault;
    const PhraseKind<0> &Advice;
  };
  // In the order of the enumerators.
  static constexpr Row Rows[] = {
      {msg::NoTiling, msg::GiveTiling},
      {msg::NoBlock, msg::IterateFirst},
      {msg::NoWorkspace, msg::GiveWorkspace},
      {msg::BiasNotEnabled, msg::EnableBias},
      {msg::TransposeNotEnabled, msg::EnableTranspose},
      {msg::PartialSumOfBlocks, msg::ShrinkShare},
      {msg::BatchesDoNotDivide, msg::SplitBatches}};
  const Row &Its = Rows[size_t(What)];
  return Finding{Where, Its.Fault()}.advise(Its.Advice());
}

namespace {

struct Field {
  std::string quoted() const { return concat("'", Name, "'"); }

  const char *Name;
  int64_t Value;
};

/// The fields that say the same of either input.
struct Side {
  const abi::MatmulInputType &Is;
  Memory InL0;
  Field Lines, Depth, Share, Base, Blocks, Step, StepK, Buffers;
  /// The bits of a base block for each of its elements; a sparse one has half.
  int64_t Bits;
};

class TilingChecker {
public:
  TilingChecker(const NpuTarget &Target, const abi::CheckTiling<int64_t> &T)
      : Target(Target), T(T) {}

  std::vector<Fault> run() &&;

private:
  void checkRange(Field F, int64_t Min, int64_t Max,
                  Severity Level = Severity::Error);
  void checkMultiple(Field F, int64_t Multiple,
                     Severity Level = Severity::Error);
  void checkRoom(Memory M, int64_t Bytes, const std::string &Fields);
  void checkRanges(const Side &S);
  void checkShape(const Side &S);
  void checkSteps(const Side &S);
  /// Returns the bytes that it takes of L1.
  int64_t checkBlocks(const Side &S);
  int64_t roundsOf(const Side &S) const {
    return divideUp(T.singleCoreK, T.baseK * S.StepK.Value);
  }

  const NpuTarget &Target;
  const abi::CheckTiling<int64_t> &T;
  std::vector<Fault> Found;
};

} // namespace

#define FIELD(Name) (Field{#Name, T.Name})

/// The manual allows only 1 and 2, but tilings by hand leave these fields at 0.
static Field buffersOf(Field F) { return {F.Name, F.Value == 0 ? 1 : F.Value}; }

/// No base block or step is this large, and products of three do not overflow.
static constexpr int64_t MaxFactor = UINT16_MAX;

void TilingChecker::checkRange(Field F, int64_t Min, int64_t Max,
                               Severity Level) {
  if (F.Value < Min || F.Value > Max)
    Found.emplace_back(msg::OutOfRange(F.quoted(), F.Value, Min, Max)).Level =
        Level;
}

void TilingChecker::checkMultiple(Field F, int64_t Multiple, Severity Level) {
  if (F.Value % Multiple != 0)
    Found.emplace_back(msg::NoMultiple(F.quoted(), F.Value, Multiple)).Level =
        Level;
}

// The manual says "less than", but the block that it recommends fills L0B.
void TilingChecker::checkRoom(Memory M, int64_t Bytes,
                              const std::string &Fields) {
  if (const int64_t Room = Target.physicalCapacity(M); Bytes > Room)
    Found.push_back(msg::TilingTooLarge(Bytes, M, Fields, *Target.Chip, Room));
}

void TilingChecker::checkRanges(const Side &S) {
  for (Field F : {S.Base, S.Blocks, S.Step, S.StepK})
    checkRange(F, 1, MaxFactor);
  checkRange(S.Share, 1, INT32_MAX);
  checkRange(S.Buffers, 1, 2);
}

// SetOrgShape and SetTail may replace these, so most faults are only warnings.
void TilingChecker::checkShape(const Side &S) {
  if (T.IsStatic)
    return;
  checkRange(S.Share, 1, S.Lines.Value, Severity::Warning);
  const Field Inner = S.Is.IsAlongK ? S.Depth : S.Lines;
  if (S.Is.IsNz) {
    const int64_t Depth = depthOf(S.Is.Type);
    for (Field F : {S.Lines, S.Share})
      checkMultiple(F,
                    S.Is.IsAlongK ? FractalRows : std::min(Depth, FractalRows),
                    Severity::Warning);
    for (Field F : {S.Depth, FIELD(singleCoreK)})
      checkMultiple(F, S.Is.IsAlongK ? Depth : std::min(Depth, FractalRows),
                    Severity::Warning);
  } else if (Inner.Value > UINT16_MAX && !T.CopiesLongRows &&
             !Target.Chip->has(Feature::WideNd2NzFields)) {
    Found.push_back(msg::RowsTooLong(Inner.Name, Inner.Value, UINT16_MAX));
  }
}

void TilingChecker::checkSteps(const Side &S) {
  const int64_t Blocks = S.Step.Value * S.StepK.Value;
  if (S.Blocks.Value != Blocks && S.Blocks.Value != 2 * Blocks)
    Found.push_back(msg::WrongDepth(
        S.Blocks.Name, S.Blocks.Value,
        concat(S.Step.quoted(), " times ", S.StepK.quoted()), Blocks));
  if (T.IsMdl && !T.IsStatic && S.Step.Value != 1 && roundsOf(S) > 1)
    Found.push_back(
        msg::StepsWithoutWholeK(S.Step.Name, S.Step.Value, S.StepK.Name));
}

int64_t TilingChecker::checkBlocks(const Side &S) {
  const int64_t Bytes = S.Base.Value * T.baseK * S.Bits / 8;
  checkMultiple(S.Base, FractalRows);
  checkRoom(S.InL0, Bytes * S.Buffers.Value,
            concat(S.Base.quoted(), ", 'baseK' and ", S.Buffers.quoted()));
  return S.Is.IsInL1 ? 0 : Bytes * S.Blocks.Value;
}

std::vector<Fault> TilingChecker::run() && {
  const Side Left{T.Left,
                  Memory::L0A,
                  FIELD(M),
                  FIELD(Ka),
                  FIELD(singleCoreM),
                  FIELD(baseM),
                  FIELD(depthA1),
                  FIELD(stepM),
                  FIELD(stepKa),
                  buffersOf(FIELD(dbL0A)),
                  bitsOf(T.Left.Type)};
  const Side Right{T.Right,
                   Memory::L0B,
                   FIELD(N),
                   FIELD(Kb),
                   FIELD(singleCoreN),
                   FIELD(baseN),
                   FIELD(depthB1),
                   FIELD(stepN),
                   FIELD(stepKb),
                   buffersOf(FIELD(dbL0B)),
                   bitsOf(T.Right.Type) / (T.IsSparse ? 2 : 1)};
  checkRanges(Left);
  checkRanges(Right);
  checkRange(FIELD(singleCoreK), 1, INT32_MAX);
  checkRange(FIELD(baseK), 1, MaxFactor);
  const Field SumBuffers = buffersOf(FIELD(dbL0C));
  checkRange(SumBuffers, 1, 2);
  checkRange(FIELD(isBias), 0, 1);
  checkRange(FIELD(iterateOrder), 0, 1);
  if (!Found.empty())
    return std::move(Found);

  // A constant tiling allows a bias by default, whether or not it gets one.
  const int64_t BiasBytes =
      T.IsStatic ? 0 : T.isBias * T.baseN * infoOf(T.Bias).Bytes;
  const int64_t OfLeft = checkBlocks(Left), OfRight = checkBlocks(Right);
  checkRoom(Memory::L0C, T.baseM * T.baseN * 4 * SumBuffers.Value,
            "'baseM', 'baseN' and 'dbL0C'");
  checkRoom(Memory::L1, OfLeft + OfRight + BiasBytes,
            "'depthA1' and 'depthB1' base blocks");
  if (Target.capacity(Memory::BT) != 0)
    checkRoom(Memory::BT, BiasBytes, "a bias of 'baseN' elements");
  checkMultiple(FIELD(baseK), T.IsScaled ? ScaleFractalDepth
                              : T.Left.IsAlongK && T.Right.IsAlongK
                                  ? depthOf(T.Left.Type)
                                  : FractalRows);
  for (const Side &S : {Left, Right}) {
    checkSteps(S);
    checkShape(S);
  }
  if (const int64_t A = roundsOf(Left), B = roundsOf(Right);
      T.IsMdl && !T.IsStatic && A % B != 0 && B % A != 0)
    Found.push_back(msg::StepsDoNotDivide(A, B));
  // Each byte is a factor, and a tiling that sets none leaves all at 1.
  for (int Byte = 0; T.IsScaled && T.IsMdl && T.mxTypePara && Byte < 4; ++Byte)
    checkRange({"mxTypePara", T.mxTypePara >> 8 * Byte & UINT8_MAX}, 1,
               INT8_MAX);
  if (!T.IsStatic)
    checkRange(FIELD(usedCoreNum), 1, Target.Chip->VectorCores,
               Severity::Warning);
  return std::move(Found);
}

std::vector<Fault>
ascc::findTilingFaults(const NpuTarget &Target,
                       const abi::CheckTiling<int64_t> &Tiling) {
  return TilingChecker(Target, Tiling).run();
}
