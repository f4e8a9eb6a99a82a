//===- GivenCase.h - The case that the options describe ---------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_CASES_GIVENCASE_H
#define ASCC_LIB_RUN_CASES_GIVENCASE_H

#include "Cases/Families.h"
#include "ascc/Options/Options.h"

namespace ascc::run {

/// One option such as '--shape x=37,100'.
struct CaseOption {
  options::OptionId Id;
  std::string Name, Value;
};

/// Takes the first of the signatures that fits. What the options leave open
/// follows a family, or else the first shape that they give.
llvm::Expected<Case> caseFromOptions(const Environment &Env, const Operator &Op,
                                     llvm::ArrayRef<CaseOption> Options,
                                     std::vector<size_t> Signatures,
                                     FamilyFinder &Families);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_CASES_GIVENCASE_H
