//===- Outputs.h - Comparing and saving outputs -----------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_ORACLES_OUTPUTS_H
#define ASCC_LIB_RUN_ORACLES_OUTPUTS_H

#include "Execution/Launch.h"

namespace ascc::run {

/// "in 3 of 64 elements; element 7 is 1, not 2". Nothing if they agree.
std::optional<Message> describeDifference(const Array &Found,
                                          const Array &Expected);

/// The number of vector cores that a case is run with again.
uint32_t fewerCores(const Product &Chip);
/// Both launches have to have their outputs.
std::optional<sarif::Result> compareCoreCounts(const Product &Chip,
                                               const Operator &Op,
                                               const LaunchResult &WithFewer,
                                               const LaunchResult &Usual);

/// Writes a .npy file for each output. Returns false after a message.
bool saveOutputs(const Operator &Op, const LaunchResult &Launched,
                 const std::string &Folder);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_ORACLES_OUTPUTS_H
