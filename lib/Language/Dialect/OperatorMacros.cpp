//===- OperatorMacros.cpp - Macros that a build would supply --------------===//

#include "ascc/Language/Dialect/OperatorMacros.h"
#include "Tokens.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Support/Text.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace clang;

static constexpr StringRef Keywords[] = {
#define MEMORY(Name, Keyword, ...) Keyword,
#include "ascc/ABI/Memories.def"
    "__aicore__",      "__global__",      "__host__",
    "__local_mem__",   "__simt_vf__",     "__simd_vf__",
    "__simt_callee__", "__simd_callee__", "GM_ADDR"};

/// The source's own definition of these counts.
static constexpr StringRef Replaceable[] = {"GET_TILING_DATA",
                                            "GET_TILING_DATA_WITH_STRUCT",
                                            "GET_TILING_DATA_MEMBER",
                                            "GET_TILING_DATA_PTR_WITH_STRUCT",
                                            "REGISTER_TILING_DEFAULT",
                                            "REGISTER_TILING_FOR_TILINGKEY",
                                            "REGISTER_NONE_TILING",
                                            "__tiling_data_ptr__",
                                            "__forceinline__",
                                            "__host_aicore__",
                                            "likely",
                                            "unlikely"};

static constexpr StringRef StructMacro = "__ASCC_TILING_STRUCT__";
/// Defined if that is the struct that op_host registers.
static constexpr StringRef HostMacro = "__ASCC_HOST_TILING__";

namespace {

class OperatorMacroWatcher : public PPCallbacks {
public:
  explicit OperatorMacroWatcher(CompilerInstance &Compiler)
      : Compiler(Compiler), PP(Compiler.getPreprocessor()),
        Sources(Compiler.getSourceManager()),
        Get(PP.getIdentifierInfo("GET_TILING_DATA")),
        ByKernel(PP.getIdentifierInfo("REGISTER_TILING_DEFAULT")),
        ByHost(PP.getIdentifierInfo("REGISTER_TILING_DATA_CLASS")) {}

  void MacroDefined(const Token &Name, const MacroDirective *Made) override;
  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *Arguments) override;

private:
  std::string textOf(const MacroArgs &Arguments, unsigned Index) const;
  void defineNumbers();
  void addBoundsCheck(StringRef Name, const MacroInfo &Own);
  void lookAhead();
  void registerClass(StringRef Operator, StringRef Class);

  CompilerInstance &Compiler;
  Preprocessor &PP;
  const SourceManager &Sources;
  const IdentifierInfo *Get, *ByKernel, *ByHost;
  bool HasRegistered = false;
};

} // namespace

void OperatorMacroWatcher::defineNumbers() {
  static constexpr std::pair<StringRef, StringRef> Numbers[] = {
#define DATA_TYPE(Name, Number, ...) {#Name, #Number},
#include "ascc/ABI/DataTypes.def"
#define FORMAT(Name, Number) {#Name, #Number},
#include "ascc/ABI/Formats.def"
  };
  for (auto [Name, Number] : Numbers)
    if (!PP.isMacroDefined(Name))
      defineMacro(PP, Name, Number);
}

/// Such a macro declares its last parameter but one from its last.
void OperatorMacroWatcher::addBoundsCheck(StringRef Name,
                                          const MacroInfo &Own) {
  if (Own.getNumParams() < 2 || Own.isVariadic())
    return;
  std::string Body;
  for (const Token &T : Own.tokens())
    Body += PP.getSpelling(T) + " ";
  ArrayRef<const IdentifierInfo *> Last = Own.params().take_back(2);
  defineMacro(PP, Name,
              concat(Body, "; __ASCC_CHECK_TILING(", Last[1]->getName(),
                     ", sizeof(", Last[0]->getName(), "));"),
              &Own);
}

void OperatorMacroWatcher::MacroDefined(const Token &Name,
                                        const MacroDirective *Made) {
  StringRef Text = Name.getIdentifierInfo()->getName();
  auto IsOurs = [&](const MacroInfo *M) {
    return M && Sources.isInSystemHeader(M->getDefinitionLoc());
  };
  auto *Own = const_cast<MacroInfo *>(Made->getMacroInfo());
  bool IsKeyword = llvm::is_contained(Keywords, Text);
  if (IsKeyword || llvm::is_contained(Replaceable, Text))
    Own->setIsAllowRedefinitionsWithoutWarning(IsOurs(Own));
  if (IsOurs(Own))
    return;

  if (IsKeyword) {
    for (const MacroDirective *Old = Made; Old; Old = Old->getPrevious())
      if (const auto *Definition = dyn_cast<DefMacroDirective>(Old);
          Definition && IsOurs(Definition->getInfo())) {
        PP.appendDefMacroDirective(
            Name.getIdentifierInfo(),
            const_cast<MacroInfo *>(Definition->getInfo()), Name.getLocation());
        return;
      }
  } else if (Text == "GET_TILING_DATA" ||
             Text == "GET_TILING_DATA_WITH_STRUCT") {
    addBoundsCheck(Text, *Own);
  } else if (Text.starts_with("ORIG_DTYPE_") ||
             (Text.starts_with("FORMAT_") && Own->getNumTokens() == 1 &&
              StringRef(PP.getSpelling(Own->tokens().front()))
                  .starts_with("FORMAT_"))) {
    // Only now, because host code has enumerators of these names.
    defineNumbers();
  }
}

std::string OperatorMacroWatcher::textOf(const MacroArgs &Arguments,
                                         unsigned Index) const {
  std::string Text;
  if (Index < Arguments.getNumMacroArguments())
    for (const Token *T = Arguments.getUnexpArgument(Index); T->isNot(tok::eof);
         ++T)
      Text += (Text.empty() ? "" : " ") + PP.getSpelling(*T);
  return Text;
}

/// A helper may read the data before the kernel has registered the struct.
void OperatorMacroWatcher::lookAhead() {
  StringRef Text = Sources.getBufferData(Sources.getMainFileID());
  for (StringRef Line : llvm::split(Text, '\n')) {
    Line = Line.ltrim();
    if (Line.consume_front(ByKernel->getName()) &&
        (Line = Line.ltrim()).consume_front("("))
      return defineMacro(PP, StructMacro, Line.split(')').first);
  }
}

static const NamedDecl *findClass(const DeclContext &Scope, StringRef Name) {
  for (const Decl *D : Scope.decls()) {
    if (const auto *Class = dyn_cast<RecordDecl>(D);
        Class && Class->getName() == Name)
      return Class;
    if (isa<NamespaceDecl>(D) && !isFromSystem(*D))
      if (const NamedDecl *Found = findClass(*cast<DeclContext>(D), Name))
        return Found;
  }
  return nullptr;
}

void OperatorMacroWatcher::registerClass(StringRef Operator, StringRef Class) {
  // 'NameOp' registers a part of a struct, and 'Operator_1' a key's.
  StringRef Key = Operator.rsplit('_').second;
  if (HasRegistered || PP.isMacroDefined(HostMacro) ||
      Operator == (Class + "Op").str() ||
      (!Key.empty() && llvm::all_of(Key, llvm::isDigit)))
    return;
  std::string Name = Class.str();
  if (const NamedDecl *Found =
          findClass(*Compiler.getASTContext().getTranslationUnitDecl(), Class))
    for (const DeclContext *In = Found->getDeclContext(); In->isNamespace();
         In = In->getParent())
      if (const auto *Namespace = cast<NamespaceDecl>(In);
          Namespace->getIdentifier())
        Name = concat(Namespace->getName(), "::", Name);
  defineMacro(PP, StructMacro, Name);
}

void OperatorMacroWatcher::MacroExpands(const Token &Name,
                                        const MacroDefinition &, SourceRange,
                                        const MacroArgs *Arguments) {
  const IdentifierInfo *Macro = Name.getIdentifierInfo();
  if (Macro == ByKernel && Arguments) {
    defineMacro(PP, StructMacro, textOf(*Arguments, 0));
    HasRegistered = true;
  } else if (Macro == ByHost && Arguments) {
    registerClass(textOf(*Arguments, 0), textOf(*Arguments, 1));
  } else if (Macro == Get && !HasRegistered && !PP.isMacroDefined(HostMacro)) {
    lookAhead();
  }
}

void ascc::watchOperatorMacros(CompilerInstance &Compiler) {
  Compiler.getPreprocessor().addPPCallbacks(
      std::make_unique<OperatorMacroWatcher>(Compiler));
}

void ascc::allowOwnDefinitions(Preprocessor &PP) {
  for (StringRef Name : llvm::concat<const StringRef>(Keywords, Replaceable))
    if (MacroInfo *Ours = PP.getMacroInfo(PP.getIdentifierInfo(Name)))
      Ours->setIsAllowRedefinitionsWithoutWarning(true);
}

bool ascc::isInOwnTilingMacro(SourceLocation Where,
                              const SourceManager &Sources) {
  for (; Where.isMacroID(); Where = Sources.getImmediateMacroCallerLoc(Where))
    if (!Sources.isInSystemHeader(Sources.getSpellingLoc(Where)) &&
        Lexer::getImmediateMacroName(Where, Sources, LangOptions())
            .starts_with("GET_TILING_DATA"))
      return true;
  return false;
}
