//===- RunMain.cpp - The program behind 'ascc run' ------------------------===//

#include "ascc/Run/Queries.h"
#include "ascc/Run/Run.h"

int main(int Count, char **Arguments) {
  const std::vector<std::string> All(Arguments + 1, Arguments + Count);
  const llvm::ExitOnError Exit("ascc: error: ", ascc::check::BadCommand);
  if (llvm::StringRef Query = Count > 1 ? Arguments[1] : "";
      Query.consume_front(ascc::run::QueryPrefix)) {
    Exit(ascc::run::answerQuery(Query, llvm::ArrayRef(All).drop_front()));
    return 0;
  }
  return Exit(ascc::run::runOperators(All));
}
