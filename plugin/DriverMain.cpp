//===- DriverMain.cpp - The ascc command ----------------------------------===//

#include "ascc/Driver/Driver.h"

int main(int Count, char **Arguments) {
  const std::vector<std::string> All(Arguments + 1, Arguments + Count);
  return llvm::ExitOnError("ascc: error: ")(ascc::driver::run(All));
}
