//===- ListDeclarations.cpp - A plugin that prints the API's names --------===//
//
// Only the build uses it, to compare the headers with the records. The fields
// of each line are described in TableGen/Declarations.cpp.
//
//===----------------------------------------------------------------------===//

#include "ascc/Api/QualifiedName.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

static const AnnotateAttr *findAnnotation(const Decl &D, StringRef Name) {
  for (const auto *Mark : D.specific_attrs<AnnotateAttr>())
    if (Mark->getAnnotation() == Name)
      return Mark;
  return nullptr;
}

static StringRef unitOf(const Decl &D) {
  if (findAnnotation(D, "ascc.simd_callee"))
    return "Register";
  if (findAnnotation(D, "ascc.simt_callee"))
    return "Simt";
  return findAnnotation(D, "ascc.callee") ? "Any" : "AiCore";
}

/// Whether it is a function for kernels to call, and neither a member of a
/// class nor an operator.
static bool needsRecord(const NamedDecl &D, StringRef Name) {
  const auto *Device = D.getAttr<CUDADeviceAttr>();
  return D.getKind() == Decl::Function && D.getIdentifier() && Device &&
         !Device->isImplicit() && !Name.starts_with("ascc::") &&
         !Name.starts_with("__ascc_");
}

static void print(const NamedDecl &D) {
  const std::string Name = ascc::qualifiedNameOf(D);
  const AnnotateAttr *Types = findAnnotation(D, "ascc.types");
  llvm::outs() << (Types || needsRecord(D, Name) ? "function" : "other") << '\t'
               << Name << '\t' << unitOf(D) << '\t';
  if (Types)
    llvm::outs() << "types:"
                 << cast<StringLiteral>((*Types->args_begin())->IgnoreCasts())
                        ->getString();
  llvm::outs() << '\n';
}

static void printMembers(const DeclContext &Scope) {
  for (const Decl *D : Scope.decls()) {
    if (const auto *Template = dyn_cast<RedeclarableTemplateDecl>(D))
      D = Template->getTemplatedDecl();
    if (const auto *Named = dyn_cast<NamedDecl>(D); Named && !D->isImplicit())
      print(*Named);
    if (isa<NamespaceDecl, LinkageSpecDecl, TagDecl>(D))
      printMembers(*cast<DeclContext>(D));
  }
}

namespace {

class Lister : public ASTConsumer {
public:
  explicit Lister(const Preprocessor &PP) : PP(PP) {}

  void HandleTranslationUnit(ASTContext &Context) override {
    printMembers(*Context.getTranslationUnitDecl());
    for (const auto &[Name, History] : PP.macros())
      if (Name->hasMacroDefinition())
        llvm::outs() << "other\t" << Name->getName() << "\tAny\t\n";
  }

private:
  const Preprocessor &PP;
};

class ListDeclarations : public PluginASTAction {
public:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<Lister>(Compiler.getPreprocessor());
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddAfterMainAction; }
};

} // namespace

static const FrontendPluginRegistry::Add<ListDeclarations>
    Registration("ascc-list-declarations", "print the names of the API");
