//===- Routes.h - Which pipe moves data where -------------------*- C++ -*-===//

#ifndef ASCC_MACHINE_ROUTES_H
#define ASCC_MACHINE_ROUTES_H

#include "ascc/Machine/Instruction.h"

namespace ascc {

std::optional<Pipe> findCopyPipe(Memory From, Memory To);

std::optional<QueueRoute> findQueueRoute(const NpuTarget &Target, Place From,
                                         Place To);

} // namespace ascc

#endif // ASCC_MACHINE_ROUTES_H
