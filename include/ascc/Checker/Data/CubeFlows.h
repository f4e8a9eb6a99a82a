//===- CubeFlows.h - Where the cube path takes bad data ---------*- C++ -*-===//

#ifndef ASCC_CHECKER_DATA_CUBEFLOWS_H
#define ASCC_CHECKER_DATA_CUBEFLOWS_H

#include "ascc/Checker/Observer.h"

namespace ascc::checker {

/// The bytes of the destination of a product or a store that depend on some
/// bytes of an operand. Both count from the address of their operand.
std::vector<Piece> findSpoiled(const Instruction &I, Role Is,
                               const std::vector<Piece> &Bad,
                               const ObservedCore &Core);

} // namespace ascc::checker

#endif // ASCC_CHECKER_DATA_CUBEFLOWS_H
