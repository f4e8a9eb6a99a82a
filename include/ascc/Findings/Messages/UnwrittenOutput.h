//===- UnwrittenOutput.h - What 'unwritten-output' says ---------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_UNWRITTENOUTPUT_H
#define ASCC_FINDINGS_MESSAGES_UNWRITTENOUTPUT_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_WARNING(UnwrittenOutput, ReadsUnwrittenOutput,
             "{call} reads {bytes:#byte} that '{kernel}' has left unwritten, "
             "from offset {offset} of its allocation");

ASCC_ERROR(UnwrittenOutput, LeavesOutputUnwritten,
           "'{kernel}' leaves {count} of the {size:#byte} of its output "
           "'{output}' unwritten, from offset {offset} on");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_UNWRITTENOUTPUT_H
