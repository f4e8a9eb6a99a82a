//===- ReservedUB.cpp - The APIs that need the reserved UB ----------------===//

#include "Rules.h"

using namespace ascc;
using namespace clang;

static constexpr StringRef UsersOfTail[] = {"AddDeqRelu", "Select"};

// clang-format off
static constexpr StringRef UsersWithRepeats[] = {
    "Abs", "Add", "AddDeqRelu", "AddRelu", "AddReluCast", "Adds", "And", "Ands",
    "Axpy", "BlockReduceMax", "BlockReduceMin", "BlockReduceSum", "Cast",
    "CastDeq", "CastDequant", "Compare", "CompareScalar", "Compares", "Copy",
    "Div", "Divs", "Duplicate", "Exp", "FusedMulAdd", "FusedMulAddRelu",
    "GatherMask", "GET_TILING_DATA", "LeakyRelu", "Ln", "Max", "Maxs", "Min",
    "Mins", "Mul", "MulAddDst", "MulAddRelu", "MulCast", "Muls", "Not", "Or",
    "Ors", "PairReduceSum", "Reciprocal", "ReduceDataBlock", "ReducePairElem",
    "ReduceRepeat", "Relu", "RepeatReduceSum", "Rsqrt", "Select", "ShiftLeft",
    "ShiftRight", "Sqrt", "Sub", "SubRelu", "SubReluCast", "Subs",
    "WholeReduceMax", "WholeReduceMin", "WholeReduceSum"};
// clang-format on

static const Expr *argumentNamed(StringRef Name, const FunctionUse &Use) {
  for (auto [Parameter, Argument] :
       llvm::zip(Use.Callee.parameters(), Use.Call->arguments()))
    if (Parameter->getName() == Name)
      return Argument;
  return nullptr;
}

/// The manual lists names, and says that only some overloads may be meant.
static bool needsReservedUB(const FunctionUse &Use, const Body &In) {
  StringRef Name = Use.Callee.getName();
  if (In.Target.Chip->has(Feature::ApiReserveInCapacity)) {
    const Expr *Mode = argumentNamed("selMode", Use);
    Expr::EvalResult Known;
    return llvm::is_contained(UsersOfTail, Name) &&
           !(Mode && Mode->EvaluateAsInt(Known, In.Context) &&
             Known.Val.getInt() == 0);
  }
  if (!In.Target.Chip->has(Feature::RepeatsUseApiReserve) ||
      !llvm::is_contained(UsersWithRepeats, Name))
    return false;
  if (Name == "GET_TILING_DATA" || Name == "GatherMask")
    return true;
  return argumentNamed("repeatTime", Use) &&
         (Name != "Select" || !argumentNamed("mask", Use));
}

void ascc::checkReservedUB(const FunctionUse &Use, const Body &In) {
  if (In.Target.has(abi::NoApiReserve) && Use.Call &&
      !Use.Call->containsErrors() && Use.Callee.getIdentifier() &&
      isApi(Use.Callee) && needsReservedUB(Use, In))
    In.report(Use.finding(msg::ApiNeedsReservedUB(*In.Target.Chip)));
}
