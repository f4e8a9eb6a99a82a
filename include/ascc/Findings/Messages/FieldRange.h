//===- FieldRange.h - What 'field-range' says -------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_FIELDRANGE_H
#define ASCC_FINDINGS_MESSAGES_FIELDRANGE_H

#include "ascc/Findings/Message.h"

namespace ascc::msg {

ASCC_ERROR(FieldRange, PartialCompareRepeat,
           "'count' of {api} is {count}, but it compares whole repeats of "
           "{lanes} and leaves out the last {lost:#element}");

ASCC_ERROR(FieldRange, WrongSelectMode,
           "'selMode' of {api}{hasScalar: cannot be| has to be} "
           "VSEL_TENSOR_SCALAR_MODE, because it is given {hasScalar:two "
           "tensors|a scalar}");

ASCC_WARNING(FieldRange, ReservedEventId,
             "event id {id} is reserved for the system; a kernel that picks "
             "its own ids has 0 to 5");

ASCC_ERROR(FieldRange, OutOfRange,
           "{field} of {api} is {value}; its range is {min} to {max}");

ASCC_ERROR(FieldRange, DoesNotFit,
           "{field} is given {value}, but holds only {min} to {max}");

ASCC_ERROR(
    FieldRange, NoMultiple,
    "{field} of {api} is {value}; it has to be a multiple of {multiple}");

ASCC_ERROR(FieldRange, NotTheValue,
           "{field} of {api} is {value}; it has to be {required}");

ASCC_WARNING(FieldRange, MaskPastRepeat,
             "'mask' of {api} is {mask}, but a repeat has only {lanes} lanes");

ASCC_WARNING(FieldRange, EmptyMask, "'mask' of {api} picks no lane");

ASCC_ERROR(FieldRange, WrongUnitFlag,
           "'unitFlag' of {api} is {value}; it has to be 0, 2 or 3");

ASCC_ERROR(FieldRange, UnknownQuantisation,
           "'quantPre' of {api} is {mode}, which is no QuantMode_t");

ASCC_ERROR(
    FieldRange, QuantisationMismatch,
    "{api} moves '{from}' to '{to}', but its 'quantPre' is {mode}, which "
    "{converts:leaves 32-bit sums as they are|turns '{takes}' into '{gives}'}");

ASCC_ERROR(FieldRange, DeqScaleMismatch,
           "{api} cannot turn '{from}' into '{to}' if 'deqScale' is {mode}");

ASCC_ERROR(FieldRange, WrongValidBits,
           "'validBit' of {api} is {value}, but has to be 3, 7 or 15");

ASCC_ERROR(FieldRange, IrregularMergeRepeats,
           "'repeatTimes' of {api} is {value}, but only four adjacent lists of "
           "one length that are merged to their end can be repeated");

ASCC_ERROR(FieldRange, CannotBroadcast,
           "{api} cannot stretch an axis from {from} to {to}; in 'srcShape' it "
           "has to be 1, or as in 'dstShape'");

ASCC_ERROR(FieldRange, ImageWithoutRecipe,
           "{api} needs a call of SetAippFunctions for '{type}' before it");

ASCC_ERROR(FieldRange, OddCount,
           "'count' of {api} is {count}, but has to be even");

ASCC_ERROR(FieldRange, WrongScale,
           "{api} needs a scale that was set from {needed}, but {isSet:none "
           "was set|the last was set from {last}}");

ASCC_ERROR(FieldRange, WrongSignMode,
           "{api} writes '{type}', but the sign mode of its scale is "
           "{isSigned:true|false}");

ASCC_ERROR(FieldRange, UnpairedElements,
           "{field} of {api} is {value}, but 4-bit elements come in pairs");

ASCC_ERROR(FieldRange, UnpairedMask,
           "'mask' of {api} picks only one of two 4-bit elements in a byte");

ASCC_ERROR(FieldRange, ZeroDstBlockStride,
           "the block stride of 'dst' of {api} is 0, so its blocks overwrite "
           "each other");

ASCC_ERROR(FieldRange, OffsetOutOfRange,
           "element {index} of {operand} is {value}; its range is 0 to {max}");

ASCC_ERROR(
    FieldRange, WrongShuffleWidth,
    "'width' of {api} is {value}, but has to be even and from 2 to {max}");

ASCC_ERROR(FieldRange, WrongTileSize,
           "'tilesz' of tiled_partition is {value}, but has to be a power of "
           "two from 1 to {max}");

ASCC_ERROR(FieldRange, WrongDepth,
           "'{field}' of the tiling is {value}; it has to be {steps}, which is "
           "{blocks}, or twice that");
ASCC_ERROR(FieldRange, StepsWithoutWholeK,
           "'{field}' of the tiling is {value}; under the MDL template it has "
           "to be 1, unless '{along}' covers all of 'singleCoreK'");
ASCC_ERROR(
    FieldRange, StepsDoNotDivide,
    "'stepKa' and 'stepKb' of the tiling take {left} and {right} rounds along "
    "K; under the MDL template one has to be a multiple of the other");
ASCC_ERROR(FieldRange, RowsTooLong,
           "'{field}' of the tiling is {value}; rows of more than {max} "
           "elements need 'intrinsicsCheck' in the MatmulConfig");
ASCC_PHRASE(SearchTiling, "change that field, or have GetTiling choose it");

ASCC_ERROR(FieldRange, NoTiling,
           "{api} is called on an object without a tiling");
ASCC_PHRASE(GiveTiling, "pass one to REGIST_MATMUL_OBJ or to Init first");
ASCC_ERROR(
    FieldRange, NoBlock,
    "{api} has no result to fetch, because no call before it has left one");
ASCC_PHRASE(IterateFirst,
            "fetch each result once, after the call that computes it");
ASCC_ERROR(FieldRange, NoWorkspace,
           "{api} needs a workspace, but none has been set");
ASCC_PHRASE(GiveWorkspace, "call SetWorkspace first");
ASCC_ERROR(FieldRange, BiasNotEnabled,
           "{api} needs 'isBias' to be 1 in the tiling, and 'enableSetBias' in "
           "the MatmulConfig");
ASCC_PHRASE(EnableBias, "call EnableBias before GetTiling");
// The manual forbids it, but one of its examples does so with halves.
ASCC_WARNING(FieldRange, TransposeNotEnabled,
             "{api} is asked to transpose, but 'ISTRANS' of the matrix's "
             "MatmulType is false");
ASCC_PHRASE(EnableTranspose, "set 'ISTRANS', and tell the tiling so as well");
ASCC_ERROR(FieldRange, PartialSumOfBlocks,
           "'enPartialSum' of {api} needs a result that is one base block");
ASCC_PHRASE(ShrinkShare, "make the share no larger than 'baseM' by 'baseN'");
ASCC_ERROR(FieldRange, BatchesDoNotDivide,
           "one of 'batchA' and 'batchB' of {api} has to be a multiple of the "
           "other, and both above 0");
ASCC_PHRASE(SplitBatches, "split the batches into calls for which that holds");
ASCC_ERROR(FieldRange, NoSuchMatmulResult,
           "{api} cannot turn sums of '{from}' into '{to}' {scales:without a "
           "scale from SetQuantScalar or SetQuantVector|with one scale|with a "
           "scale for each column}");
ASCC_ERROR(FieldRange, WrongBiasType,
           "{api} cannot add a bias of '{bias}' to sums of '{sums}'");
ASCC_PHRASE(ChangeMatmulType, "choose types that Matmul can combine");

} // namespace ascc::msg

#endif // ASCC_FINDINGS_MESSAGES_FIELDRANGE_H
