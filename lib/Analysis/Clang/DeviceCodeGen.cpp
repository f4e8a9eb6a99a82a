//===- DeviceCodeGen.cpp - A private module of the device code ------------===//

#include "DeviceCodeGen.h"
#include "Truncation.h"
#include "ascc/Language/Keywords.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/GlobalDecl.h"
#include "clang/CodeGen/ModuleBuilder.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/TimeProfiler.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace clang;

namespace {

/// CodeGen emits only definitions that it has been shown. Showing it the whole
/// file would cost more than the analysis.
class UsedDefinitions {
public:
  void add(const FunctionDecl *F) {
    // The analysis needs nothing of what is computed in registers.
    if (const FunctionDecl *Definition = F ? F->getDefinition() : nullptr;
        Definition && !findKeyword(*Definition, "lanes"))
      All.insert(Definition);
  }

  /// Returns false if some of it did not compile.
  bool close(std::optional<Truncation> &Repairs) {
    for (size_t Next = 0; Next < All.size(); ++Next) {
      if (const auto *F = dyn_cast<FunctionDecl>(All[Next]); F && Repairs)
        Repairs->truncate(const_cast<FunctionDecl &>(*F));
      if (All[Next]->isInvalidDecl() || !visit(*All[Next]))
        return false;
    }
    return true;
  }

  llvm::SetVector<const ValueDecl *> All;

private:
  void addDestructor(QualType Type) {
    const CXXRecordDecl *Class =
        Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    if (Class && Class->hasDefinition() && !Class->hasTrivialDestructor())
      add(Class->getDestructor());
  }

  void addReferenced(const ValueDecl *D) {
    if (const auto *F = dyn_cast<FunctionDecl>(D))
      return add(F);
    // A dynamic initialiser is host code.
    const auto *V = dyn_cast<VarDecl>(D);
    if (V && V->hasGlobalStorage() && !V->isStaticLocal() &&
        (V = V->getDefinition()) &&
        (V->hasConstantInitialization() || V->getType().hasAddressSpace()))
      All.insert(V);
  }

  bool visit(const ValueDecl &D);
};

} // namespace

bool UsedDefinitions::visit(const ValueDecl &D) {
  SmallVector<const Stmt *, 64> Pending = {
      isa<VarDecl>(D) ? cast<VarDecl>(D).getInit() : D.getBody()};
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&D))
    for (const CXXCtorInitializer *Initialiser : Constructor->inits())
      Pending.push_back(Initialiser->getInit());
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&D)) {
    for (const FieldDecl *Field : Destructor->getParent()->fields())
      addDestructor(Field->getType());
    for (const CXXBaseSpecifier &Base : Destructor->getParent()->bases())
      addDestructor(Base.getType());
  }

  while (!Pending.empty()) {
    const Stmt *S = Pending.pop_back_val();
    if (!S || isa<UnaryExprOrTypeTraitExpr>(S))
      continue;
    if (const auto *Reference = dyn_cast<DeclRefExpr>(S)) {
      if (!Reference->isNonOdrUse() || !Reference->getType()->isScalarType())
        addReferenced(Reference->getDecl());
    } else if (const auto *Member = dyn_cast<MemberExpr>(S)) {
      addReferenced(Member->getMemberDecl());
    } else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S)) {
      add(Construct->getConstructor());
      addDestructor(Construct->getType());
    } else if (const auto *Inherited = dyn_cast<CXXInheritedCtorInitExpr>(S)) {
      add(Inherited->getConstructor());
    } else if (isa<CXXBindTemporaryExpr, InitListExpr>(S)) {
      addDestructor(cast<Expr>(S)->getType());
      if (const auto *List = dyn_cast<InitListExpr>(S))
        Pending.push_back(List->getArrayFiller());
    } else if (const auto *Argument = dyn_cast<CXXDefaultArgExpr>(S)) {
      Pending.push_back(Argument->getExpr());
    } else if (const auto *Initialiser = dyn_cast<CXXDefaultInitExpr>(S)) {
      Pending.push_back(Initialiser->getExpr());
    } else if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
      // Its body counts once it is called, and may be a template.
      llvm::append_range(Pending, Lambda->capture_inits());
      continue;
    } else if (isa<RecoveryExpr, CUDAKernelCallExpr>(S)) {
      return false;
    }
    llvm::append_range(Pending, S->children());
  }
  return true;
}

static GlobalDecl globalDeclOf(const FunctionDecl &F) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&F))
    return {Constructor, Ctor_Base};
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&F))
    return {Destructor, Dtor_Base};
  return &F;
}

GeneratedCode analysis::generateDeviceCode(CompilerInstance &Compiler,
                                           ArrayRef<DeviceFunction> Functions,
                                           ArrayRef<SourceLocation> Errors,
                                           llvm::LLVMContext &Context) {
  llvm::TimeTraceScope Timed("ascc device code");
  ASTContext &AST = Compiler.getASTContext();
  std::optional<Truncation> Repairs;
  if (!Errors.empty())
    Repairs.emplace(AST, Errors);
  auto IsUsable = [&](const DeviceFunction &F) {
    return !Repairs || Repairs->isUsable(*F.Declaration);
  };
  UsedDefinitions Used;
  for (const DeviceFunction &F : llvm::make_filter_range(Functions, IsUsable))
    Used.add(F.Declaration);
  if (!Used.close(Repairs))
    return {};

  CodeGenOptions Options;
  Options.setDebugInfo(llvm::codegenoptions::LocTrackingOnly);
  Options.DebugColumnInfo = true;
  Options.DebugCompilationDir = "/";
  Options.DiscardValueNames = true;
  Options.CXXCtorDtorAliases = true;
  // The checks that these add would only be more branches to follow.
  auto &Language = const_cast<LangOptions &>(AST.getLangOpts());
  llvm::SaveAndRestore NoSanitizers(Language.Sanitize, SanitizerSet());
  bool HadExceptions = Language.Exceptions;
  Language.Exceptions = false;

  // Whatever CodeGen has to say, it says in the real compile.
  IgnoringDiagConsumer Ignore;
  DiagnosticsEngine Silent(Compiler.getDiagnostics().getDiagnosticIDs(),
                           Compiler.getDiagnosticOpts(), &Ignore,
                           /*ShouldOwnClient=*/false);
  Silent.setSourceManager(&Compiler.getSourceManager());
  std::unique_ptr<CodeGenerator> Generator = CreateLLVMCodeGen(
      Silent, "device code", Compiler.getVirtualFileSystemPtr(),
      Compiler.getHeaderSearchOpts(), Compiler.getPreprocessorOpts(), Options,
      Context);
  Generator->Initialize(AST);
  for (const ValueDecl *D : Used.All)
    Generator->HandleTopLevelDecl(DeclGroupRef(const_cast<ValueDecl *>(D)));

  GeneratedCode Result;
  for (const DeviceFunction &F : Functions) {
    std::string &Symbol = Result.Symbols.emplace_back();
    if (!IsUsable(F))
      continue;
    GlobalDecl Global = globalDeclOf(*F.Declaration);
    Generator->GetAddrOfGlobal(Global, /*isForDefinition=*/false);
    Symbol = Generator->GetMangledName(Global);
  }
  Generator->HandleTranslationUnit(AST);
  Language.Exceptions = HadExceptions;
  Result.Module = Generator->ReleaseModule();
  return Result;
}
