// Runs each kernel of a test with a good operand, or with a bad one.

#ifndef ASCC_TEST_INPUTS_FAULTS_H
#define ASCC_TEST_INPUTS_FAULTS_H

#include "harness.h"

/// Calls Launch with Bad if $FAULTY is set and with Good if not, and requires
/// that only the first fails.
template <typename T, typename Function>
void twins(T Good, T Bad, Function Launch) {
  const bool IsFaulty = std::getenv("FAULTY") != nullptr;
  Launch(hidden(IsFaulty ? Bad : Good));
  REQUIRE((aclrtSynchronizeDevice() != ACL_SUCCESS) == IsFaulty);
}

#endif // ASCC_TEST_INPUTS_FAULTS_H
