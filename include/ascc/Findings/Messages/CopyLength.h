//===- CopyLength.h - What 'copy-length' says -------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_COPYLENGTH_H
#define ASCC_FINDINGS_MESSAGES_COPYLENGTH_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(CopyLength, PartialBlock,
           "{api} is asked for {bytes} bytes, but moves whole {block}-byte "
           "blocks and leaves out the last {lost:#byte}");

ASCC_ERROR(CopyLength, PartialElement,
           "{api} is asked for {bytes} bytes, which is no whole number of "
           "{element}-byte elements");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_COPYLENGTH_H
