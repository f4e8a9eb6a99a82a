//===- Dialect.cpp - Turning Clang into an Ascend C parser ----------------===//
//
// Clang's CUDA mode lexes and parses launches and overloads functions by side.
// Only the parser and Sema run in it. To CodeGen, a kernel is a function whose
// symbol starts with __device_stub__, and a launch is two calls.
//
//===----------------------------------------------------------------------===//

#include "ascc/Language/Dialect/Dialect.h"
#include "AddressSpaces.h"
#include "Comments.h"
#include "Conditionals.h"
#include "Tokens.h"
#include "ascc/ClangInternals/ForwardingTarget.h"
#include "ascc/ClangInternals/Preprocessor.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Language/Dialect/OperatorMacros.h"
#include "ascc/Language/Instrumentation/Instrumentation.h"
#include "ascc/Language/Keywords.h"
#include "clang/AST/ASTLambda.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"

using namespace ascc;
using namespace clang;

class Dialect::MacroWatcher : public PPCallbacks {
public:
  explicit MacroWatcher(Preprocessor &PP)
      : PP(PP), Spaces{{Memory::GM, PP.getIdentifierInfo("__gm__"),
                        "__ASCC_GM_SPACE__"},
                       {Memory::UB, PP.getIdentifierInfo("__ubuf__"),
                        "__ASCC_UB_SPACE__"}} {}

  void MacroExpands(const Token &Name, const MacroDefinition &, SourceRange,
                    const MacroArgs *) override {
    for (TextSpace &Space : Spaces)
      if (Name.getIdentifierInfo() == Space.Keyword)
        return chooseNumber(Name, Space);
    noteUse(Name);
  }
  void Defined(const Token &Name, const MacroDefinition &,
               SourceRange) override {
    noteUse(Name);
  }
  void Ifdef(SourceLocation, const Token &Name,
             const MacroDefinition &) override {
    noteUse(Name);
  }
  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &) override {
    noteUse(Name);
  }
  void Elifdef(SourceLocation, const Token &Name,
               const MacroDefinition &) override {
    noteUse(Name);
  }
  void Elifndef(SourceLocation, const Token &Name,
                const MacroDefinition &) override {
    noteUse(Name);
  }
  using PPCallbacks::Elifdef;
  using PPCallbacks::Elifndef;

  /// '#if __DAV_C220_CUBE__' names no macro that the vector view knows.
  void If(SourceLocation, SourceRange Condition, ConditionValueKind) override {
    scan(Condition);
  }
  void Elif(SourceLocation, SourceRange Condition, ConditionValueKind,
            SourceLocation) override {
    scan(Condition);
  }

  bool SawCoreMacro = false;
  std::vector<SourceLocation> UsesOfArch;

private:
  struct TextSpace {
    Memory Where;
    IdentifierInfo *Keyword;
    StringRef Number;
    /// Unknown at first, because a precompiled header may have left either.
    std::optional<unsigned> Was = std::nullopt;
  };

  void noteUse(const Token &Name) {
    StringRef Text = Name.getIdentifierInfo()->getName();
    SawCoreMacro |= Text.starts_with("__DAV_") &&
                    (Text.ends_with("_CUBE__") || Text.ends_with("_VEC__"));
    const SourceManager &Sources = PP.getSourceManager();
    if (Text == ArchMacro && !Sources.isInSystemHeader(Name.getLocation()))
      UsesOfArch.push_back(Sources.getExpansionLoc(Name.getLocation()));
  }

  void scan(SourceRange Condition) {
    const SourceManager &Sources = PP.getSourceManager();
    if (Condition.isInvalid() || Sources.isInSystemHeader(Condition.getBegin()))
      return;
    StringRef Text = Lexer::getSourceText(Sources.getExpansionRange(Condition),
                                          Sources, PP.getLangOpts());
    SawCoreMacro |= Text.contains("__DAV_") && Text.contains("_CUBE__");
  }

  /// On the device a string literal is in global memory, and here it is not.
  /// So a 'const __gm__ char' gets an address space that takes in both.
  /// In UB that goes only for a pointer that is initialised with a literal.
  void chooseNumber(const Token &Name, TextSpace &Space) {
    const SourceManager &Sources = PP.getSourceManager();
    auto [File, Offset] = Sources.getDecomposedSpellingLoc(Name.getLocation());
    StringRef Text = Sources.getBufferData(File);
    StringRef After = Text.drop_front(Offset + Name.getLength());
    auto Takes = [&](StringRef Word) {
      After = After.ltrim();
      StringRef Next =
          After.take_while([](char C) { return isAsciiIdentifierContinue(C); });
      return Next == Word && After.consume_front(Word);
    };
    bool IsConst =
        Takes("const") || Text.take_front(Offset).rtrim().ends_with("const");
    bool IsText = Takes("char") && (IsConst || Takes("const"));
    if (IsText && Space.Where == Memory::UB)
      IsText =
          After.take_until([](char C) { return StringRef(";,()").contains(C); })
              .split('=')
              .second.ltrim()
              .starts_with("\"");
    // Tests read tiling data through '__ubuf__', which their mode erases.
    unsigned Number = IsText ? TextAddressSpace
                      : isInOwnTilingMacro(Name.getLocation(), Sources)
                          ? unsigned(Memory::GM)
                          : unsigned(Space.Where);
    if (Number != std::exchange(Space.Was, Number))
      defineMacro(PP, Space.Number, std::to_string(Number));
  }

  Preprocessor &PP;
  TextSpace Spaces[2];
};

Dialect::Dialect(CompilerInstance &Compiler, const NpuTarget &Target, View Side,
                 StringRef IncludeRoot)
    : Compiler(Compiler) {
  LangOptions &Language = Compiler.getLangOpts();
  // The device rounds a half after every operation.
  Language.setFloat16ExcessPrecision(LangOptions::FPP_None);
  Language.setDefaultFPContractMode(LangOptions::FPM_Off);
  Language.CUDA = true;
  replaceContext(Target.has(abi::PureSimt));
  // Sema then lets device code call anything; the call rules are ours.
  Language.HIPStdPar = true;

  // A keyword is an attribute, and may stand in a cast or a template argument.
  Compiler.getDiagnostics().setSeverity(diag::warn_attribute_not_on_decl,
                                        diag::Severity::Ignored, {});
  // The vendor's compiler takes 'queue.template FreeTensor(x)'.
  Compiler.getDiagnostics().setSeverityForGroup(
      diag::Flavor::WarningOrError,
      "missing-template-arg-list-after-template-kw", diag::Severity::Ignored);
  addHeaders(Compiler, Target, Side, IncludeRoot);

  Preprocessor &PP = Compiler.getPreprocessor();
  auto Watcher = std::make_unique<MacroWatcher>(PP);
  Macros = Watcher.get();
  PP.addPPCallbacks(std::move(Watcher));
  warnOfHiddenLines(PP);
  watchOperatorMacros(Compiler);
}

// In IR, an implicit conversion and a cast are the same but for these checks.
// ascc::normalise takes them out again, unless they are the user's own.
void Dialect::markConversions() {
  const SanitizerMask Checks = SanitizerKind::ImplicitIntegerTruncation |
                               SanitizerKind::ImplicitBitfieldConversion;
  CodeGenOptions &CodeGen = Compiler.getCodeGenOpts();
  if (Compiler.getLangOpts().Sanitize.hasOneOf(
          Checks | SanitizerKind::ImplicitIntegerSignChange) ||
      CodeGen.SanitizeMinimalRuntime)
    return;
  CodeGenLanguage->Sanitize.Mask |= Checks;
  CodeGen.SanitizeRecover.Mask |= Checks;
  CodeGen.SanitizeTrap.clear(Checks);
  CodeGen.DefaultFunctionAttrs.emplace_back("ascc.conversions");
}

void Dialect::replaceContext(bool IsPureSimt) {
  // The context keeps plain references to these, and CodeGen uses them after it
  // has cleared the context. The preprocessor lives longer.
  struct Owned : PPCallbacks {
    LangOptions Language;
    AddressSpaceConversions Conversions;
    IntrusiveRefCntPtr<TargetInfo> Device;
    /// clang-tidy has already taken this one, to print types with.
    IntrusiveRefCntPtr<ASTContext> Replaced;
  };
  auto Parts = std::make_unique<Owned>();
  Parts->Language = Compiler.getLangOpts();
  Conversions = &Parts->Conversions;
  Conversions->IsPureSimt = IsPureSimt;
  Parts->Device = internals::makeForwardingTarget(
      Compiler.getTarget(),
      std::bind_front(&AddressSpaceConversions::allows, Conversions));
  if (Compiler.hasASTContext())
    Parts->Replaced = Compiler.getASTContextPtr();
  CodeGenLanguage = &Parts->Language;

  Preprocessor &PP = Compiler.getPreprocessor();
  auto Context = llvm::makeIntrusiveRefCnt<ASTContext>(
      Parts->Language, PP.getSourceManager(), PP.getIdentifierTable(),
      PP.getSelectorTable(), PP.getBuiltinInfo(), PP.TUKind);
  Context->InitBuiltinTypes(*Parts->Device, nullptr);
  PP.addPPCallbacks(std::move(Parts));
  Compiler.setASTContext(Context);
}

void Dialect::watchToken(Token &Next) {
  if (S) {
    Brackets.watch(Next, *S);
    PlainCalls.watch(Next, *S);
    allowOwnAddressType(Next, S->getPreprocessor());
  }
  Instantiations.watch(Next, Compiler.getPreprocessor());
  // In 'operator<<<T>' the last '<' opens the template arguments.
  if (std::exchange(IsAfterOperator, Next.is(tok::kw_operator)) &&
      Next.isOneOf(tok::lesslessless, tok::greatergreatergreater)) {
    bool IsLess = Next.is(tok::lesslessless);
    Token Last = Next;
    Last.setKind(IsLess ? tok::less : tok::greater);
    Last.setLocation(Next.getLocation().getLocWithOffset(2));
    Last.setLength(1);
    Next.setKind(IsLess ? tok::lessless : tok::greatergreater);
    Next.setLength(2);
    Compiler.getPreprocessor().EnterToken(Last, /*IsReinject=*/true);
  }

  // Sema puts a lambda on both sides, and would then prefer host overloads.
  auto *Lambda = S ? dyn_cast<CXXMethodDecl>(S->CurContext) : nullptr;
  if (!Lambda || !isLambdaCallOperator(Lambda) ||
      !Lambda->hasAttr<CUDAHostAttr>())
    return;
  if (const FunctionDecl *Around = enclosingFunction(Lambda);
      Around && isDeviceOnly(*Around))
    Lambda->dropAttr<CUDAHostAttr>();
}

void Dialect::initializeSema(Sema &Parsing) {
  S = &Parsing;
  Conversions->Parsing = S;
  widenBFloatInConditionals(Parsing);
  // CodeGen has set up its support for launches by now.
  CodeGenLanguage->CUDA = false;

  // clangd has set its watcher by now, and has to see tokens as they are
  // spelled.
  Preprocessor &PP = Compiler.getPreprocessor();
  allowOwnDefinitions(PP);
  internals::addTokenWatcher(PP, [this](Token &Next) { watchToken(Next); });
}

void Dialect::forgetSema() {
  S = nullptr;
  Conversions->Parsing = nullptr;
}

void Dialect::handleTopLevelDecl(Decl &D) {
  auto *F = dyn_cast<FunctionDecl>(&D);
  if (F && F->getIdentifier() && F->getName() == "__ascc_configure")
    D.getASTContext().setcudaConfigureCallDecl(F);
  PlainCalls.add(D);
  Templates.add(D);
  if (F && F->hasAttr<CUDAGlobalAttr>())
    if (std::optional<uint64_t> Kind = Templates.kindOf(*F))
      declareKind(*F, *Kind);
}

void Dialect::assumeDependenceOnCoreKind() { Macros->SawCoreMacro = true; }

/// Takes out the places that lie in the body of a function for the device.
static void dropIfOnDevice(std::vector<SourceLocation> &Places,
                           const DeclContext &Scope) {
  const SourceManager &Sources = Scope.getParentASTContext().getSourceManager();
  for (const Decl *D : Scope.noload_decls()) {
    if (Places.empty() || isFromSystem(*D))
      continue;
    if (const auto *Template = dyn_cast<TemplateDecl>(D))
      D = Template->getTemplatedDecl();
    if (isa_and_nonnull<NamespaceDecl, LinkageSpecDecl, CXXRecordDecl>(D))
      dropIfOnDevice(Places, *cast<DeclContext>(D));
    const auto *F = dyn_cast_or_null<FunctionDecl>(D);
    if (!F || !F->doesThisDeclarationHaveABody() || !isDeviceOnly(*F) ||
        !F->getBody())
      continue;
    const CharSourceRange Body =
        Sources.getExpansionRange(F->getBody()->getSourceRange());
    llvm::erase_if(Places, [&](SourceLocation Where) {
      return Sources.isPointWithin(Where, Body.getBegin(), Body.getEnd());
    });
  }
}

bool Dialect::dependsOnSide() const {
  std::vector<SourceLocation> Uses = Macros->UsesOfArch;
  if (!Uses.empty())
    dropIfOnDevice(Uses, *Compiler.getASTContext().getTranslationUnitDecl());
  return !Uses.empty();
}

bool Dialect::dependsOnCoreKind() const {
  ASTContext &Context = Compiler.getASTContext();
  auto Find = [&](StringRef Name) {
    return Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Name));
  };
  const auto *CoreType = Find("g_coreType").find_first<VarDecl>();
  const auto *InTemplates =
      Find("__ascc_runs_on").find_first<VarTemplateDecl>();
  return Macros->SawCoreMacro || (CoreType && CoreType->isReferenced()) ||
         (InTemplates && !InTemplates->specializations().empty());
}
