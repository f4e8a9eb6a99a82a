//===- FillValue.cpp - A fill value of a type that has no overload --------===//
//
// The bits of a value that does have one are judged by the analysis of kernels.
//
//===----------------------------------------------------------------------===//

#include "Rules.h"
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

/// What to write in place of a value that is spelled Text; empty if nothing
/// is safe.
static std::string replacementFor(const Expr &Value, StringRef Text,
                                  ElementType Into, const ASTContext &Context) {
  if (Expr::EvalResult Constant;
      Value.EvaluateAsRValue(Constant, Context) && !Constant.HasSideEffects)
    if (std::optional<uint32_t> Pattern = patternOf(Constant.Val, Into))
      return *Pattern
                 ? concat("0x",
                          llvm::utohexstr(*Pattern, /*LowerCase=*/false, 8),
                          "u")
                 : "0u";
  if (Into == ElementType::F16 || Into == ElementType::BF16)
    return concat(infoOf(Into).Spelling, "(", Text, ")");
  if (Into == elementTypeOf(Value.getType(), Context) &&
      infoOf(Into).Bytes == 4)
    return concat("__builtin_bit_cast(uint32_t, ", Text, ")");
  return "";
}

void ascc::checkFillArgument(const FunctionUse &Use, const Body &In) {
  if (!Use.Call || !findKeyword(Use.Callee, "unfit_fill_value"))
    return;
  const Expr &Value = *Use.Call->getArg(1);
  QualType Element = Use.Callee.getParamDecl(0)->getType()->getPointeeType();
  std::optional<ElementType> Into = elementTypeOf(Element, In.Context);
  if (!Into || (infoOf(*Into).Bytes != 2 && infoOf(*Into).Bytes != 4))
    return In.report(Use.finding(msg::FillOfUnfitType(
        quoted(Element.getUnqualifiedType(), In.Context))));

  const SourceManager &Sources = In.Context.getSourceManager();
  const LangOptions &Language = In.Context.getLangOpts();
  const CharSourceRange Written = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Value.getSourceRange()), Sources,
      Language);
  std::string Fix;
  // One template may be instantiated for several element types.
  if (Written.isValid() && !In.Function->isTemplateInstantiation())
    Fix =
        replacementFor(Value, Lexer::getSourceText(Written, Sources, Language),
                       *Into, In.Context);

  const std::string Type =
      quoted(Value.getType().getUnqualifiedType(), In.Context);
  SourceFinding F(Value.getExprLoc(),
                  msg::FillValueOfWrongType(Type, !Fix.empty(), Fix),
                  Value.getSourceRange());
  if (!Fix.empty())
    F.Fixes.push_back(FixItHint::CreateReplacement(Written, Fix));
  In.report(std::move(F).about(Use.Callee.getNameAsString()));
}
