//===- RunMain.cpp - The program behind 'ascc run' ------------------------===//

#include "ascc/Run/Run.h"

int main(int Count, char **Arguments) {
  const std::vector<std::string> All(Arguments + 1, Arguments + Count);
  const llvm::ExitOnError Exit("ascc: error: ", ascc::check::BadCommand);
  return Exit(ascc::run::runOperators(All));
}
