//===- OpenAlignment.cpp - Alignment at an unknown offset -----------------===//
//
// The host can choose n so that x[n] is aligned. No n does that for
// x[4 * n + 1], or for both x[n] and x[n + 1].
//
//===----------------------------------------------------------------------===//

#include "State.h"
#include "ascc/Findings/Messages/Analysis.h"
#include <numeric>

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

/// How many operands a path remembers; a conflict with an older one is missed.
static constexpr size_t MaxOpenOperands = 32;

/// An address without the multiples of N in it, such as the start of a buffer.
static Term modulo(Term Address, int64_t N, Algebra &Terms) {
  SmallVector<Part, 4> Parts;
  for (auto [Of, Times] : Address.parts())
    if (const int64_t Rest = floorRemainder(Times, N))
      Parts.push_back({Of, Rest});
  return Terms.sum(Parts, floorRemainder(Address.Constant, N));
}

void StaticCore::checkOpenAlignment(const Access<Word> &A, int64_t Alignment,
                                    const Site *Where) {
  const int64_t Step = std::gcd(A.Address.stride(), Alignment);
  if (const int64_t Past = floorRemainder(A.Address.Constant, Step))
    return report({Where, msg::NeverAligned(ApiParameter{A.Name}, Alignment,
                                            Past, Step)});
  if (Alignment < BlockBytes)
    return;

  const OpenOperand New{modulo(A.Address, Alignment, Terms), Alignment, Where,
                        A.Name};
  const OpenOperand *Conflicting = nullptr;
  for (const OpenOperand &Old : Current->OpenOperands) {
    if (Old.Address.Unknown != New.Address.Unknown ||
        Old.Alignment != Alignment)
      continue;
    if (Old.Address != New.Address)
      Conflicting = &Old;
    else if (Old.Where != Where)
      return; // One wrong operand must not draw a report on all the others.
  }
  if (Conflicting) {
    const int64_t Distance = floorRemainder(
        (New.Address - Conflicting->Address).Constant, Alignment);
    report(Finding(Where, msg::NotBothAligned(ApiParameter{A.Name}, Distance,
                                              Alignment))
               .note(Conflicting->Where,
                     msg::EarlierOperand(ApiParameter{Conflicting->Role})));
  }

  std::vector<OpenOperand> &Known = Current->OpenOperands;
  if (is_contained(Known, New))
    return;
  if (Known.size() == MaxOpenOperands)
    Known.erase(Known.begin());
  Known.push_back(New);
}
