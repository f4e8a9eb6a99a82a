//===- FillValue.cpp - A fill value of a type that has no overload --------===//
//
// The bits of a value that does have one are judged by the analysis of kernels.
//
//===----------------------------------------------------------------------===//

#include "ascc/Language/Rules/Rules.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace clang;
using llvm::APFloat;

/// The 32 bits that put a number into every element, if it has such bits.
static std::optional<uint32_t> patternOf(const APValue &Number,
                                         ElementType Into) {
  APFloat Value(0.0);
  if (Number.isFloat())
    Value = Number.getFloat();
  else if (Number.isInt())
    Value.convertFromAPInt(Number.getInt(), Number.getInt().isSigned(),
                           APFloat::rmNearestTiesToEven);
  else
    return std::nullopt;

  bool IsLossy = false;
  unsigned Bits = 8 * infoOf(Into).Bytes;
  llvm::APSInt Element(Bits,
                       Into == ElementType::U16 || Into == ElementType::U32);
  if (Into == ElementType::F32 || Into == ElementType::F16 ||
      Into == ElementType::BF16) {
    Value.convert(Into == ElementType::F32   ? APFloat::IEEEsingle()
                  : Into == ElementType::F16 ? APFloat::IEEEhalf()
                                             : APFloat::BFloat(),
                  APFloat::rmNearestTiesToEven, &IsLossy);
    Element = Value.bitcastToAPInt();
  } else if (Value.convertToInteger(Element, APFloat::rmTowardZero, &IsLossy) !=
             APFloat::opOK) {
    return std::nullopt;
  }
  return uint32_t(llvm::APInt::getSplat(32, Element).getZExtValue());
}

void ascc::checkFillArgument(const FunctionUse &Use, const Body &In) {
  if (!Use.Call || !findKeyword(Use.Callee, "unfit_fill_value"))
    return;
  const Expr &Value = *Use.Call->getArg(1);
  QualType Element = Use.Callee.getParamDecl(0)->getType()->getPointeeType();
  std::optional<ElementType> Into = elementTypeOf(Element, In.Context);
  if (!Into || (infoOf(*Into).Bytes != 2 && infoOf(*Into).Bytes != 4))
    return In.report(
        {Rule::ArchSupport, Use.Where,
         concat(quoted(Use.Callee), " does not take ",
                quoted(Element.getUnqualifiedType(), In.Context))});

  SourceFinding F{
      Rule::FillValue, Value.getExprLoc(),
      concat(quoted(Use.Callee),
             " takes the bits to store as a 'half' or a 'uint32_t', not a "
             "number of type ",
             quoted(Value.getType().getUnqualifiedType(), In.Context)),
      Value.getSourceRange()};
  const SourceManager &Sources = In.Context.getSourceManager();
  CharSourceRange Written = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Value.getSourceRange()), Sources,
      In.Context.getLangOpts());
  // One template may be instantiated for several element types.
  if (Written.isInvalid() || In.Function->isTemplateInstantiation())
    return In.report(std::move(F));

  Expr::EvalResult Constant;
  std::optional<uint32_t> Pattern;
  if (Value.EvaluateAsRValue(Constant, In.Context) && !Constant.HasSideEffects)
    Pattern = patternOf(Constant.Val, *Into);
  StringRef Text =
      Lexer::getSourceText(Written, Sources, In.Context.getLangOpts());
  std::string Fix;
  if (Pattern)
    Fix = *Pattern
              ? concat("0x", llvm::utohexstr(*Pattern, /*LowerCase=*/false, 8),
                       "u")
              : "0u";
  else if (Into == ElementType::F16 || Into == ElementType::BF16)
    Fix = concat(infoOf(*Into).Spelling, "(", Text, ")");
  else if (Into == elementTypeOf(Value.getType(), In.Context) &&
           infoOf(*Into).Bytes == 4)
    Fix = concat("__builtin_bit_cast(uint32_t, ", Text, ")");
  if (!Fix.empty()) {
    F.Message += concat("; write ", Fix);
    F.Fixes.push_back(FixItHint::CreateReplacement(Written, Fix));
  }
  In.report(std::move(F));
}
