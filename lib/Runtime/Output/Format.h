//===- Format.h - The formats of device printf ------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_OUTPUT_FORMAT_H
#define ASCC_LIB_RUNTIME_OUTPUT_FORMAT_H

#include "ascc/ABI/Operations.h"
#include <string>
#include <string_view>

namespace ascc::runtime {

/// Like printf, except that each argument is read as the type that it has. A
/// conversion that has no argument, or that is unknown, is printed as written.
std::string format(std::string_view Format, const abi::PrintArgument *Arguments,
                   size_t Count);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_OUTPUT_FORMAT_H
