//===- HostFile.cpp - An operator's host code -----------------------------===//

#include "ascc/Frontend/HostFile.h"
#include "ascc/Language/Diagnostics/DiagnosticRewriter.h"
#include "ascc/Language/Dialect/Headers.h"
#include "ascc/Language/Dialect/PartialOrdering.h"
#include "ascc/Project/HostPlan.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"

using namespace ascc;
using namespace clang;

static std::string operatorOfInput(const CompilerInstance &Compiler) {
  const FrontendInputFile &Input = Compiler.getFrontendOpts().Inputs.front();
  return Input.isFile() && Input.getKind().getLanguage() == Language::CXX
             ? project::operatorOfHostFile(Input.getFile())
             : "";
}

bool ascc::isHostFile(const CompilerInstance &Compiler) {
  return !operatorOfInput(Compiler).empty();
}

void ascc::addHostHeaders(CompilerInstance &Compiler) {
  Preprocessor &PP = Compiler.getPreprocessor();
  for (const std::string &Folder :
       project::hostSearchPathOf(operatorOfInput(Compiler)))
    if (auto Found = PP.getFileManager().getOptionalDirectoryRef(Folder))
      PP.getHeaderSearchInfo().AddSearchPath({*Found, SrcMgr::C_User, false},
                                             /*isAngled=*/true);
  addOwnIncludeFolders(PP, findIncludeRoot());
  // With the vendor's older GCC, <vector> declares size_t outside std too.
  PP.setPredefines(PP.getPredefines() + "#include <stddef.h>\n");
}

HostConsumer::HostConsumer(CompilerInstance &Compiler,
                           const PluginOptions &Options)
    : Diagnostics(DiagnosticRewriter::install(Compiler, Options.Target)) {
  addHostHeaders(Compiler);
  for (StringRef Group : project::OnlyWarningsInGcc)
    Compiler.getDiagnostics().setDiagnosticGroupWarningAsError(Group, false);
}

void HostConsumer::InitializeSema(Sema &S) { orderSpecialisationsAsBefore(S); }

void HostConsumer::HandleTranslationUnit(ASTContext &) {
  Diagnostics.finishParsing();
}
