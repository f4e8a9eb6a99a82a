//===- Uninit.h - What 'uninit' says ----------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_UNINIT_H
#define ASCC_FINDINGS_MESSAGES_UNINIT_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(Uninit, StoresUnwritten,
           "{isApi:a store|{api}} puts {bytes:#byte} of never-written data "
           "into global memory");

ASCC_ERROR(Uninit, AccumulatesIntoUnwritten,
           "{isApi:a store|{api}} accumulates into {bytes:#byte} of global "
           "memory that nothing has written");
ASCC_PHRASE(ReadHere,
            "the data is read here, from {place}, where nothing has written");
ASCC_PHRASE(LeftAsPadding, "the data is the {isScratch:padding|scratch} that "
                           "{api} leaves at {place} here");

ASCC_ERROR(Uninit, ComparesUnwritten,
           "never-written data decides a comparison");

ASCC_ERROR(Uninit, AtomicOnUnwritten,
           "{api} {isOld:is given never-written data|updates memory that "
           "nothing has written}");

ASCC_ERROR(Uninit, CountersNotZero,
           "{api} needs zeros in 'gmWorkspace', but {isUnwritten:there is "
           "other data at |nothing has written }{place}");
ASCC_PHRASE(ClearWorkspace,
            "clear the workspace on the host, or all of it on every core");

ASCC_ERROR(Uninit, ExchangeComparesUnwritten,
           "{api} compares {place}, which nothing has written");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_UNINIT_H
