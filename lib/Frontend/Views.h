//===- Views.h - Parsing a file again, as another side ----------*- C++ -*-===//

#ifndef ASCC_LIB_FRONTEND_VIEWS_H
#define ASCC_LIB_FRONTEND_VIEWS_H

#include "ascc/Frontend/LanguageConsumer.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace ascc {

struct CompiledView {
  /// Empty if the file has an error.
  std::string Bitcode;
  /// Only the host's view gives these two.
  std::vector<KnownLaunch> Launches;
  std::vector<KernelName> Kernels;
};
/// Parses the file again. Reports only what the first parse has not.
CompiledView compileView(clang::CompilerInstance &First,
                         const PluginOptions &Options,
                         const DiagnosticRewriter &Diagnostics, View Side,
                         llvm::ArrayRef<KernelName> LaunchedByHost = {});

/// Returns a callback that adds the pass which takes the host code from that
/// view. By the time it runs, Bitcode has to be filled in, or stay empty.
std::function<void(llvm::PassBuilder &)>
scheduleHostView(std::shared_ptr<const std::string> Bitcode);

} // namespace ascc

#endif // ASCC_LIB_FRONTEND_VIEWS_H
