//===- LanguageConsumer.h - One parse of an Ascend C file -------*- C++ -*-===//

#ifndef ASCC_FRONTEND_LANGUAGECONSUMER_H
#define ASCC_FRONTEND_LANGUAGECONSUMER_H

#include "ascc/Analysis/Analysis.h"
#include "ascc/Frontend/Exports.h"
#include "ascc/Frontend/PluginOptions.h"
#include "ascc/Frontend/TypeMacros.h"
#include "ascc/Language/Diagnostics/DiagnosticRewriter.h"
#include "ascc/Language/Dialect/Dialect.h"
#include "ascc/Language/Dialect/ViewDependence.h"
#include "ascc/Language/KernelName.h"
#include "ascc/Language/UserCode.h"
#include "clang/Sema/SemaConsumer.h"

namespace ascc {

/// Sets up the dialect and checks the rules that need only the AST. It has to
/// stand before any CodeGen among a compiler's consumers.
class LanguageConsumer : public clang::SemaConsumer {
public:
  LanguageConsumer(clang::CompilerInstance &Compiler,
                   const PluginOptions &Options, View Side);

  void InitializeSema(clang::Sema &S) override { Language.initializeSema(S); }
  void ForgetSema() override { Language.forgetSema(); }
  bool HandleTopLevelDecl(clang::DeclGroupRef Group) override;
  void HandleInlineFunctionDefinition(clang::FunctionDecl *F) override;
  void HandleTranslationUnit(clang::ASTContext &Context) override;
  bool shouldSkipFunctionBody(clang::Decl *D) override;

  std::vector<KnownLaunch> knownLaunches() const;
  /// The launched kernels that a parse emits only if it sees them used.
  std::vector<KernelName> discardableKernels() const;

  void markConversions() { Language.markConversions(); }

  /// What the host's view launches, which this one may not see it do.
  std::vector<KernelName> LaunchedByHost;

protected:
  /// Returns whether that has made new instances.
  bool requireLaunchedKernels();
  void checkRules(clang::ASTContext &Context);
  /// Adds a declaration to Code, and instruments its device functions.
  void collect(clang::Decl &D);
  KnownLaunch constantsOf(const clang::CUDAKernelCallExpr &Launch) const;

  clang::CompilerInstance &Compiler;
  const PluginOptions Options;
  const View Side;
  Dialect Language;
  DiagnosticRewriter &Diagnostics;
  Reporter Out;
  UserCode Code;
  TypeMacros &Types;
  ViewDependence &Dependence;
  KernelTemplates::Outcome Instances;
  std::shared_ptr<Exports> Exported = std::make_shared<Exports>();
  /// Whether the file is valid C++, whatever rules it breaks.
  bool IsWellFormed = true;
  std::vector<const clang::CUDAKernelCallExpr *> Launches;
};

} // namespace ascc

#endif // ASCC_FRONTEND_LANGUAGECONSUMER_H
