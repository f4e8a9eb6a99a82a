//===- ViewDependence.cpp - Whether one parse is enough -------------------===//

#include "ascc/Language/Dialect/ViewDependence.h"
#include "ascc/Language/Dialect/Headers.h"
#include "ascc/Language/Keywords.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"

using namespace ascc;
using namespace clang;

ViewDependence &ViewDependence::install(Preprocessor &PP) {
  auto *Made = new ViewDependence(PP);
  PP.addPPCallbacks(std::unique_ptr<PPCallbacks>(Made));
  return *Made;
}

void ViewDependence::noteUse(const Token &Name) {
  StringRef Text = Name.getIdentifierInfo()->getName();
  SawCoreMacro |= Text.starts_with("__DAV_") &&
                  (Text.ends_with("_CUBE__") || Text.ends_with("_VEC__"));
  const SourceManager &Sources = PP.getSourceManager();
  if (Text == ArchMacro && !Sources.isInSystemHeader(Name.getLocation()))
    UsesOfArch.push_back(Sources.getExpansionLoc(Name.getLocation()));
}

/// '#if __DAV_C220_CUBE__' names no macro that the vector view knows.
void ViewDependence::scan(SourceRange Condition) {
  const SourceManager &Sources = PP.getSourceManager();
  if (Condition.isInvalid() || Sources.isInSystemHeader(Condition.getBegin()))
    return;
  StringRef Text = Lexer::getSourceText(Sources.getExpansionRange(Condition),
                                        Sources, PP.getLangOpts());
  SawCoreMacro |= Text.contains("__DAV_") && Text.contains("_CUBE__");
}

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

bool ViewDependence::dependsOnSide(const ASTContext &Context) const {
  std::vector<SourceLocation> Uses = UsesOfArch;
  if (!Uses.empty())
    dropIfOnDevice(Uses, *Context.getTranslationUnitDecl());
  return !Uses.empty();
}

bool ViewDependence::dependsOnCoreKind(ASTContext &Context) const {
  auto Find = [&](StringRef Name) {
    return Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Name));
  };
  const auto *CoreType = Find("g_coreType").find_first<VarDecl>();
  const auto *InTemplates =
      Find("__ascc_runs_on").find_first<VarTemplateDecl>();
  return SawCoreMacro || (CoreType && CoreType->isReferenced()) ||
         (InTemplates && !InTemplates->specializations().empty());
}
