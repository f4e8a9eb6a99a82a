//===- LoneCore.h - A core that has no others -------------------*- C++ -*-===//

#ifndef ASCC_TEST_UNIT_LONECORE_H
#define ASCC_TEST_UNIT_LONECORE_H

#include "ascc/Machine/Instruction.h"
#include "gtest/gtest.h"

namespace ascc {

/// The part of a Domain that talks to other cores, for tests that must not.
struct LoneCore {
  static void send(const Instruction<int64_t> &, const Clock &) {
    ADD_FAILURE();
  }
  static const Clock *receive(const Instruction<int64_t> &) {
    ADD_FAILURE();
    return nullptr;
  }
  static bool isInVectorCode() { return false; }
  static bool isCallOpen() { return false; }
  static void continueCall() { ADD_FAILURE(); }
  static void waitForAny(const std::vector<const Instruction<int64_t> *> &) {
    ADD_FAILURE();
  }
};

} // namespace ascc

#endif // ASCC_TEST_UNIT_LONECORE_H
