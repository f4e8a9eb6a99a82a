//===- Launch.h - What 'launch' says ----------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_LAUNCH_H
#define ASCC_FINDINGS_MESSAGES_LAUNCH_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(
    Launch, BlockCount,
    "'{kernel}' is launched with {blocks} blocks; the range is 1 to {limit}");

ASCC_ERROR(Launch, ThreadCount,
           "'{function}' is started with {threads} threads a block; its launch "
           "bound allows 1 to {bound}");

ASCC_ERROR(Launch, DynamicUBSize,
           "'{kernel}' is launched with {bytes} bytes of dynamic UB; {product} "
           "has {room}{hasStatic:| beside its {static} static bytes}{isSimt:| "
           "for SIMT code}");

ASCC_ERROR(Launch, MixKernelTooWide,
           "the mix kernel '{kernel}' is launched with {blocks} blocks, but "
           "there are cores for {limit}");

ASCC_ERROR(Launch, PlainCall, "'{kernel}' is called without <<<>>>");

ASCC_ERROR(Launch, NeedsAllBlocks,
           "{api} needs all {blocks} blocks to run at once, but there are "
           "cores for {limit}");
ASCC_PHRASE(ThreadsStartHere, "its SIMT threads start here");

ASCC_ERROR(Launch, UnevenTiles,
           "a block of {threads:#thread} does not divide into tiles of {tile}");

ASCC_ERROR(
    Launch, TileMemoryTooSmall,
    "the block has {threads} threads, but its block_tile_memory is for {room}");

ASCC_ERROR(Launch, NoTileMemory,
           "a tile of {threads} threads needs a block that this_thread_block "
           "has given a block_tile_memory");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_LAUNCH_H
