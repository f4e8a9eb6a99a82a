//===- ClangdMain.cpp - The ascc-clangd command ---------------------------===//

#include "ascc/Editor/Launcher.h"

int main(int Count, char **Arguments) {
  llvm::ExitOnError("ascc-clangd: error: ")(ascc::editor::launchClangd(
      {Arguments + 1, Arguments + Count}, ASCC_EDITOR_NAME));
}
