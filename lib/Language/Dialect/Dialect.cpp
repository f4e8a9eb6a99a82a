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
#include "HostNamesakes.h"
#include "Leniency.h"
#include "TextPointers.h"
#include "ascc/ClangInternals/ForwardingTarget.h"
#include "ascc/ClangInternals/Preprocessor.h"
#include "ascc/Language/Dialect/OperatorMacros.h"
#include "ascc/Language/Dialect/PartialOrdering.h"
#include "ascc/Language/Instrumentation/Instrumentation.h"
#include "ascc/Language/Keywords.h"
#include "clang/AST/ASTLambda.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"

using namespace ascc;
using namespace clang;

Dialect::Dialect(CompilerInstance &Compiler, const NpuTarget &Target, View Side,
                 StringRef IncludeRoot)
    : Compiler(Compiler) {
  LangOptions &Language = Compiler.getLangOpts();
  // The device rounds a half after every operation.
  Language.setFloat16ExcessPrecision(LangOptions::FPP_None);
  Language.setDefaultFPContractMode(LangOptions::FPM_Off);
  // The vendor's kernels copy a tiling through uint32_t, and read its floats.
  Compiler.getCodeGenOpts().RelaxedAliasing |= !Target.has(abi::PureSimt);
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
  watchTextPointers(PP);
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

/// Most tokens of a program are the standard library's, and none of those is
/// Ascend C.
bool Dialect::isInStandardLibrary() {
  if (std::exchange(LastContext, S->CurContext) != S->CurContext) {
    // getEnclosingNamespaceContext would give the library's 'std' for one that
    // the user opens.
    const DeclContext *Namespace = LastContext;
    while (Namespace && !Namespace->isNamespace())
      Namespace = Namespace->getLexicalParent();
    WasInStandardLibrary = Namespace && Namespace->isStdNamespace() &&
                           isFromSystem(*cast<Decl>(Namespace));
  }
  return WasInStandardLibrary;
}

void Dialect::watchAscendToken(Token &Next) {
  Brackets.watch(Next, *S);
  PlainCalls.watch(Next, *S);
  Fallbacks.watch(Next, *S);
  VfCalls.watch(Next, *S);
  deferMissingMember(Next, *S);
  declareKindOfFile(Next, *S);
  allowOwnAddressType(Next, S->getPreprocessor());
  if (const auto *In = dyn_cast<FunctionDecl>(S->CurContext);
      In && In->hasAttr<CUDAGlobalAttr>() && Next.is(tok::identifier))
    Templates.makeCallable(*In, *Next.getIdentifierInfo());
  Instantiations.watch(Next, Compiler.getPreprocessor());
}

/// Undoes what Clang does to plain C++ when it takes it for CUDA.
void Dialect::watchToken(Token &Next) {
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

  // Sema puts a lambda on both sides, and would then choose overloads from
  // either.
  auto *Lambda = S ? dyn_cast<CXXMethodDecl>(S->CurContext) : nullptr;
  if (!Lambda || !isLambdaCallOperator(Lambda) ||
      !Lambda->hasAttr<CUDAHostAttr>())
    return;
  const FunctionDecl *Around = enclosingFunction(Lambda);
  if (Around && isDeviceOnly(*Around))
    Lambda->dropAttr<CUDAHostAttr>();
  else if (Around && spaceOf(*Around) == ExecutionSpace::Host)
    Lambda->dropAttr<CUDADeviceAttr>();
}

void Dialect::initializeSema(Sema &Parsing) {
  S = &Parsing;
  Conversions->Parsing = S;
  widenBFloatInConditionals(Parsing);
  orderSpecialisationsAsBefore(Parsing);
  addFallbackLookup(Parsing);
  // CodeGen has set up its support for launches by now.
  CodeGenLanguage->CUDA = false;

  // clangd has set its watcher by now, and has to see tokens as they are
  // spelled.
  Preprocessor &PP = Compiler.getPreprocessor();
  allowOwnDefinitions(PP);
  internals::addTokenWatcher(
      PP, [this, Hide = hideHostNamesakes(Parsing)](Token &Next) mutable {
        const bool MayBeAscend = S && !isInStandardLibrary();
        if (MayBeAscend)
          watchAscendToken(Next);
        watchToken(Next);
        if (MayBeAscend)
          Hide(Next);
      });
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
  if (!F || !F->hasAttr<CUDAGlobalAttr>())
    return;
  std::optional<uint64_t> Kind = Templates.kindOf(*F);
  if (!Kind)
    Kind = kindOfFile(D.getASTContext());
  if (Kind)
    declareKind(*F, *Kind);
}
