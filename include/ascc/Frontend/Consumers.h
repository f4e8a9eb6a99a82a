//===- Consumers.h - One parse of an Ascend C file --------------*- C++ -*-===//

#ifndef ASCC_FRONTEND_CONSUMERS_H
#define ASCC_FRONTEND_CONSUMERS_H

#include "ascc/Analysis/Analysis.h"
#include "ascc/Frontend/OperatorBuild.h"
#include "ascc/Frontend/PluginOptions.h"
#include "ascc/Frontend/Summary.h"
#include "ascc/Language/Diagnostics/DiagnosticRewriter.h"
#include "ascc/Language/Dialect/Dialect.h"
#include "ascc/Language/Rules/Walker.h"
#include "clang/Sema/SemaConsumer.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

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

  void markConversions() { Language.markConversions(); }

protected:
  clang::CompilerInstance &Compiler;
  const PluginOptions Options;
  const View Side;
  Dialect Language;
  DiagnosticRewriter &Diagnostics;
  Reporter Out;
  UserCode Code;
  TypeMacros &Types;
  KernelTemplates::Outcome Instances;
  /// Whether the file is valid C++, whatever rules it breaks.
  bool IsWellFormed = true;
  std::vector<const clang::CUDAKernelCallExpr *> Launches;
};

/// The parse that the user asked for. It goes on to the other views, the
/// analysis and the passes. Only the vector core's view can be compiled.
class MainConsumer : public LanguageConsumer {
public:
  MainConsumer(clang::CompilerInstance &Compiler, const PluginOptions &Options,
               View Side);
  void HandleTranslationUnit(clang::ASTContext &Context) override;

private:
  bool needsSecondView() const;
  bool needsHostView() const;
  std::vector<DeviceFunction> deviceFunctions() const;
  std::vector<int64_t> chosenKeysOf(const clang::FunctionDecl &F) const;
  Summary summarise() const;

  /// Only these launches count, if the host has a view of its own.
  std::optional<std::vector<KnownLaunch>> OnHost;
  std::shared_ptr<std::string> HostView = std::make_shared<std::string>();
  std::shared_ptr<std::string> SecondView = std::make_shared<std::string>();
};

struct CompiledView {
  /// Empty if the file has an error.
  std::string Bitcode;
  std::vector<KnownLaunch> Launches;
};
/// Parses the file again. Reports only what the first parse has not.
CompiledView compileView(clang::CompilerInstance &First,
                         const PluginOptions &Options,
                         const DiagnosticRewriter &Diagnostics, View Side);

/// Returns a callback that adds the pass which takes the host code from that
/// view. By the time it runs, Bitcode has to be filled in, or stay empty.
std::function<void(llvm::PassBuilder &)>
scheduleHostView(std::shared_ptr<const std::string> Bitcode);

/// The plugin argument that leaves a compiler alone.
inline constexpr llvm::StringRef InertArgument = "off";

} // namespace ascc

#endif // ASCC_FRONTEND_CONSUMERS_H
