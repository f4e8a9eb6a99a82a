//===- PrintHostPlan.cpp - Shows the plan of a host library ---------------===//
//
// usage: print-host-plan OPERATOR PRODUCT [LIBRARY...]
//
//===----------------------------------------------------------------------===//

#include "ascc/Project/HostPlan.h"
#include "llvm/Support/raw_ostream.h"

using namespace ascc;

int main(int Count, char **Arguments) {
  const Product *Chip = Count < 3 ? nullptr : findProduct(Arguments[2]);
  if (!Chip)
    return 2;
  const std::vector<std::string> Libraries(Arguments + 3, Arguments + Count);
  const project::HostPlan Plan =
      project::hostPlanFor(Arguments[1], *Chip, Libraries);
  for (const std::vector<std::string> &Group : Plan.Groups) {
    llvm::outs() << "group\n";
    for (const std::string &Source : Group)
      llvm::outs() << "  " << Source << '\n';
  }
  llvm::outs() << "flags";
  for (const std::string &Flag : Plan.Flags)
    llvm::outs() << ' ' << Flag;
  llvm::outs() << '\n';
}
