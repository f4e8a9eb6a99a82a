//===- TextPointers.cpp - Pointers that take string literals --------------===//

#include "TextPointers.h"
#include "Tokens.h"
#include "ascc/Language/Dialect/OperatorMacros.h"
#include "ascc/Language/Keywords.h"
#include "clang/Lex/Preprocessor.h"

using namespace ascc;
using namespace clang;

/// Whether the type that a keyword stands in points to text.
static bool qualifiesText(const Token &Keyword, Memory Where,
                          const SourceManager &Sources) {
  auto [File, Offset] = Sources.getDecomposedSpellingLoc(Keyword.getLocation());
  StringRef Text = Sources.getBufferData(File);
  StringRef After = Text.drop_front(Offset + Keyword.getLength());
  auto Takes = [&](StringRef Word) {
    After = After.ltrim();
    StringRef Next =
        After.take_while([](char C) { return isAsciiIdentifierContinue(C); });
    return Next == Word && After.consume_front(Word);
  };
  const bool IsConst =
      Takes("const") || Text.take_front(Offset).rtrim().ends_with("const");
  if (!Takes("char") || !(IsConst || Takes("const")))
    return false;
  StringRef Declarator =
      After.take_until([](char C) { return StringRef(";,()").contains(C); });
  return Where != Memory::UB ||
         Declarator.split('=').second.ltrim().starts_with("\"");
}

namespace {

/// Sets the macro that holds a keyword's address space, before each use.
class AddressSpaceChooser : public PPCallbacks {
public:
  AddressSpaceChooser(Preprocessor &PP, Memory Where, StringRef Macro)
      : PP(PP), Where(Where),
        Keyword(PP.getIdentifierInfo(infoOf(Where).Keyword)), Macro(Macro) {}

  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    if (Name.getIdentifierInfo() != Keyword)
      return;
    const unsigned Number = numberFor(Name);
    if (Number != std::exchange(Current, Number))
      defineMacro(PP, Macro, std::to_string(Number));
  }

private:
  unsigned numberFor(const Token &Name) const {
    const SourceManager &Sources = PP.getSourceManager();
    if (qualifiesText(Name, Where, Sources))
      return TextAddressSpace;
    // Tests read tiling data through '__ubuf__', which their mode erases.
    return unsigned(isInOwnTilingMacro(Name.getLocation(), Sources) ? Memory::GM
                                                                    : Where);
  }

  Preprocessor &PP;
  const Memory Where;
  const IdentifierInfo *Keyword;
  const StringRef Macro;
  /// Unknown at first, because a precompiled header may have left either.
  std::optional<unsigned> Current;
};

} // namespace

void ascc::watchTextPointers(Preprocessor &PP) {
  PP.addPPCallbacks(std::make_unique<AddressSpaceChooser>(PP, Memory::GM,
                                                          "__ASCC_GM_SPACE__"));
  PP.addPPCallbacks(std::make_unique<AddressSpaceChooser>(PP, Memory::UB,
                                                          "__ASCC_UB_SPACE__"));
}
