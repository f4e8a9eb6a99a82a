//===- HostChoices.cpp - What the host would not choose -------------------===//
//
// The host picks counts and offsets to fit the kernel. A path that has had to
// pick a value for one, such as a loop over one element, shows nothing about
// the kernel. That goes for every test of tiling data, whose fields the host
// also computes to fit each other.
//
//===----------------------------------------------------------------------===//

#include "Interpreter.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace ascc;
using namespace ascc::analysis;

bool Interpreter::skipsLoop(const Loop &L, Term Condition, State &Own) {
  if (!Domain.ReadsTiling || L.Iterations > 1 || Top->Current != L.Header)
    return false;
  // It still counts as a way to end, so a fault in the loop is no certainty.
  Found.finish(Own, /*IsWhole=*/false);
  Own.Assumed.abandon(Condition.origins());
  return true;
}

int64_t Interpreter::standInForBuffers(Term Count, const CallSite &At,
                                       State &Own) {
  if (!Own.HasLostOrder)
    LostAt.insert(&At);
  loseOrder(Own);
  return std::max<int64_t>(Domain.unbiased(Own).boundsOf(Count).Min, 1);
}

/// Rounding a signed difference up to whole blocks parts the paths by its sign.
void Interpreter::dropNegativeSizes(States &All,
                                    llvm::function_ref<Term(State &)> SizeOn) {
  auto IsNegative = [&](const std::unique_ptr<State> &Own) {
    const Term Size = SizeOn(*Own);
    const Range Bounds = Own->Assumed.boundsOf(Size);
    return !Size.isConstant() && Bounds.Min < 0 && Bounds.Max <= 0;
  };
  if (!llvm::all_of(All, IsNegative))
    llvm::erase_if(All, IsNegative);
}

Term Interpreter::runChecked(State &Own,
                             llvm::function_ref<Term(State &)> Operation) {
  std::vector<Finding> Doubts;
  Domain.Doubts = &Doubts;
  const Term Result = Operation(Own);
  Domain.Doubts = nullptr;
  if (Doubts.empty())
    return Result;

  std::vector<Finding> Repeated;
  {
    Terms.Effort += Budget::CopyEffort;
    State Trial(Own);
    Trial.Assumed = Domain.unbiased(Own);
    llvm::SaveAndRestore KeepsResult(Domain.IsResultUnknown);
    llvm::SaveAndRestore Collects(Domain.Doubts, &Repeated);
    llvm::SaveAndRestore IsTrial(Domain.IsTrial, true);
    Domain.enter(Trial);
    Operation(Trial);
    Domain.enter(Own);
  }

  // How many iterations fit a buffer is just what the host has worked out.
  bool IsLate = false;
  for (const Frame *F = Top; F && Domain.ReadsTiling; F = F->Caller)
    for (const Loop &L : F->Loops)
      IsLate |= L.OpenIterations && L.Iterations > 1 && !L.General;
  for (Finding &F : Doubts) {
    auto Again = llvm::find_if(
        Repeated, [&](const Finding &R) { return R.Broken == F.Broken; });
    if (Again == Repeated.end() || (IsLate && F.Broken == Rule::Bounds))
      continue;
    // The numbers in the message must not come from the path either.
    if (Again->Where == F.Where && F.Broken != Rule::Capacity)
      F = *Again;
    Domain.report(std::move(F));
  }
  return Result;
}
