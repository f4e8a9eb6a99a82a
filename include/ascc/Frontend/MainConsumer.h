//===- MainConsumer.h - The parse that the user asked for -------*- C++ -*-===//

#ifndef ASCC_FRONTEND_MAINCONSUMER_H
#define ASCC_FRONTEND_MAINCONSUMER_H

#include "ascc/Frontend/LanguageConsumer.h"
#include "ascc/Frontend/Summary.h"

namespace ascc {

/// The parse that the user asked for. It goes on to the other views, the
/// analysis and the passes. Only the vector core's view can be compiled.
class MainConsumer : public LanguageConsumer {
public:
  MainConsumer(clang::CompilerInstance &Compiler, const PluginOptions &Options,
               View Side);
  void HandleTranslationUnit(clang::ASTContext &Context) override;

protected:
  /// What follows the checks of this parse: the other views and the analysis.
  virtual void checkAllViews();

private:
  bool needsSecondView() const;
  bool needsHostView() const;
  void addHostView();
  std::vector<DeviceFunction> deviceFunctions() const;
  std::vector<int64_t> chosenKeysOf(const clang::FunctionDecl &F) const;
  Summary summarise() const;

  /// Only these launches count, if the host has a view of its own.
  std::optional<std::vector<KnownLaunch>> LaunchesOnHost;
  std::shared_ptr<std::string> HostView = std::make_shared<std::string>();
  std::shared_ptr<std::string> SecondView = std::make_shared<std::string>();
};

} // namespace ascc

#endif // ASCC_FRONTEND_MAINCONSUMER_H
