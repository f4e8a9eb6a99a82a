//===- CheckMain.cpp - The 'ascc check' command ---------------------------===//

#include "ascc/Check/Check.h"

int main(int Count, char **Arguments) {
  const std::vector<std::string> All(Arguments + 1, Arguments + Count);
  const llvm::ExitOnError Exit("ascc: error: ", ascc::check::BadCommand);
  return Exit(ascc::check::run(All));
}
