//===- ArchSupport.h - What 'arch-support' says -----------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_ARCHSUPPORT_H
#define ASCC_FINDINGS_MESSAGES_ARCHSUPPORT_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(ArchSupport, PositionOffChip,
           "TPosition::{position} is not on-chip memory on {product}");

ASCC_ERROR(ArchSupport, NoSuchFlag,
           "{product} has no flag from {from} to {to}");

ASCC_ERROR(ArchSupport, NoSuchBarrier, "there is no barrier on {pipe}");

ASCC_ERROR(ArchSupport, NoSuchMutex, "there is no mutex on {pipe}");

ASCC_ERROR(ArchSupport, NoSuchCrossCoreMode,
           "{product} has no mode {mode} for flags between cores");

ASCC_ERROR(ArchSupport, CrossCoreFlagOnPipe,
           "a flag between cores cannot be on {pipe}");

ASCC_WARNING(ArchSupport, CrossCoreSetOnScalarPipe,
             "a flag between cores of mode {mode} cannot be set on PIPE_S");

ASCC_ERROR(ArchSupport, NotTaken, "{api} does not take {what} on {product}");

ASCC_ERROR(ArchSupport, NoCopyL1ToGlobal,
           "{product} cannot copy from L1 to global memory");

ASCC_ERROR(ArchSupport, NoSuchFill, "{product} cannot fill {memory}; only L1");

ASCC_ERROR(
    ArchSupport, NoSuchMmad,
    "{api} cannot multiply '{left}' by '{right}' into '{sums}' on {product}");

ASCC_ERROR(
    ArchSupport, NoSuchQuantisation,
    "the quantisation {mode} does not exist on {product}, only on {products}");

ASCC_ERROR(ArchSupport, NoSuchConversion,
           "{api} from '{from}' to '{to}' does not exist on {product}");

ASCC_ERROR(
    ArchSupport, ConversionWithoutRepeats,
    "{api} from '{from}' to '{to}' takes only a count, not a mask and repeats");

ASCC_ERROR(ArchSupport, NoSuchRounding,
           "{api} from '{from}' to '{to}' takes only {modes} on {product}");

ASCC_ERROR(ArchSupport, NoSuchQueue, "no queue leads from {from} to {to}");

ASCC_ERROR(ArchSupport, NoSuchCopyHere,
           "{api} cannot copy from {from} to {to} on {product}");

ASCC_ERROR(ArchSupport, NoRoundingShift,
           "'roundEn' of {api} has to be false on {product}");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_ARCHSUPPORT_H
