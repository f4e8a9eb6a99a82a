//===- Launch.cpp - Launch bounds, and launches with constant sizes -------===//
//
// The thread count of asc_vf_call is a value in device code, so the analysis of
// kernels checks that.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
#include "ascc/Language/Constants.h"
#include "ascc/Machine/LaunchLimits.h"

using namespace ascc;
using namespace clang;

static void checkRange(const AnnotateAttr &Keyword, std::string_view Name,
                       int64_t Max, const Body &In) {
  std::optional<int64_t> Value = integerArgument(Keyword, 0, In.Context);
  if (Keyword.args_size() != 1 || !Value)
    In.report({Keyword.getLocation(), msg::KeywordTakesOneInteger(Name)});
  else if (*Value < 1 || *Value > Max)
    In.report(
        {Keyword.getLocation(), msg::KeywordOutOfRange(Name, *Value, Max)});
}

void ascc::checkLaunchBounds(const FunctionDecl &F, const Body &In) {
  const AnnotateAttr *Bounds = findKeyword(F, "launch_bounds");
  const AnnotateAttr *Registers = findKeyword(F, "maxnreg");
  bool IsSimtKernel = In.Runs == ExecutionSpace::Kernel && In.isPureSimt();
  if (Bounds && Registers)
    return In.report({Registers->getLocation(), msg::TwoThreadBounds()});
  if (Registers && !IsSimtKernel)
    return In.report(
        {Registers->getLocation(), msg::RegisterBoundOutsideSimt()});
  if (Registers)
    checkRange(*Registers, "__maxnreg__", MaxRegisters, In);
  if (Bounds)
    checkRange(*Bounds, "__launch_bounds__", MaxThreads, In);
}

static int64_t threadBoundOf(const FunctionDecl &Kernel,
                             const ASTContext &Context) {
  if (const AnnotateAttr *Bounds = findKeyword(Kernel, "launch_bounds"))
    return integerArgument(*Bounds, 0, Context).value_or(MaxThreads);
  if (const AnnotateAttr *Registers = findKeyword(Kernel, "maxnreg"))
    return threadBoundForRegisters(
        integerArgument(*Registers, 0, Context).value_or(1));
  // A declaration need not repeat the bound of a definition in another file.
  return Kernel.isDefined() ? DefaultThreadBound : MaxThreads;
}

void ascc::checkLaunch(const CUDAKernelCallExpr &Launch, const Body &In) {
  const FunctionDecl *Declared = Launch.getDirectCallee();
  if (!Declared || !Launch.getConfig() || Launch.containsErrors())
    return;
  const FunctionDecl &Kernel = *Declared->getMostRecentDecl();
  std::string Name = Kernel.getNameAsString();
  auto Check = [&](unsigned Index, auto Limit) {
    const Expr &Argument = *Launch.getConfig()->getArg(Index);
    if (std::optional<abi::Extent3> Extent =
            plainExtentOf(Argument, In.Context))
      if (std::optional<Fault> Found = Limit(*Extent))
        In.report({Argument.getExprLoc(), *Found, Argument.getSourceRange()});
  };

  bool IsSimt = In.isPureSimt();
  Check(0,
        [&](const abi::Extent3 &Grid) { return checkBlockCount(Name, Grid); });
  if (IsSimt)
    Check(1, [&](const abi::Extent3 &Threads) {
      return checkThreadCount(Name, Threads, threadBoundOf(Kernel, In.Context));
    });
  Check(1 + IsSimt, [&](const abi::Extent3 &Bytes) {
    return checkDynamicUB(Name, In.Target, IsSimt, /*StaticBytes=*/0, Bytes.X);
  });
}
