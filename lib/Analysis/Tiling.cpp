//===- Tiling.cpp - What the host would not choose ------------------------===//
//
// The fields of tiling data are unknowns like any other, but the host computes
// them to fit each other and the kernel. A path that has had to pick a value
// for one, such as a tile of one element, shows nothing about the kernel.
//
//===----------------------------------------------------------------------===//

#include "Interpreter.h"

using namespace ascc;
using namespace ascc::analysis;

bool Interpreter::skipsLoop(const Loop &L, Term Condition, State &Own) {
  if (!ReadsTiling || L.Iterations > 1 || Top->Current != L.Header)
    return false;
  // It still counts as a way to end, so a fault in the loop is no certainty.
  Found.finish(Own, /*IsWhole=*/false);
  Own.Assumed.abandon(Condition.origins());
  return true;
}

void Interpreter::confirm(std::vector<Finding> Doubts, State &Own,
                          llvm::function_ref<void(State &)> Again) {
  State Unbiased(Own);
  Unbiased.Assumed = Path();
  std::vector<Finding> Repeated;
  const bool WasResultUnknown = Domain.IsResultUnknown;
  Domain.enter(Unbiased);
  Domain.Doubts = &Repeated;
  Domain.IsTrial = true;
  Again(Unbiased);
  Domain.IsTrial = false;
  Domain.Doubts = nullptr;
  Domain.enter(Own);
  Domain.IsResultUnknown = WasResultUnknown;

  // How many iterations fit a buffer is just what the host has worked out.
  bool IsLate = false;
  for (const Frame *F = Top; F; F = F->Caller)
    for (const Loop &L : F->Loops)
      IsLate |= L.OpenIterations && L.Iterations > 1;
  for (Finding &F : Doubts)
    if (!(IsLate && F.Broken == Rule::Bounds) &&
        llvm::any_of(Repeated, [&](auto &R) { return R.Broken == F.Broken; }))
      Domain.report(std::move(F));
}
