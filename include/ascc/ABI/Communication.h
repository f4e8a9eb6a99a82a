//===- Communication.h - Work with other devices ----------------*- C++ -*-===//

#ifndef ASCC_ABI_COMMUNICATION_H
#define ASCC_ABI_COMMUNICATION_H

#include "Operations.h"

/// Stands for a call of Hccl. To the analysis, its result is unknown, and so is
/// all of global memory afterwards. A run reports it, and stops.
extern "C" ascc::abi::Int __ascc_communicate() noexcept;

namespace ascc::abi {
inline constexpr char CommunicationSymbol[] = "__ascc_communicate";
} // namespace ascc::abi

#endif // ASCC_ABI_COMMUNICATION_H
