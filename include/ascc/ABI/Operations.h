//===- Operations.h - What a kernel asks of its core ------------*- C++ -*-===//
//
// Every vendor API is a wrapper that issues these operations. The runtime
// instantiates them with integers and the compile-time analysis with symbolic
// terms. A field of type Word may stay unknown to the analysis; any other field
// selects what happens and has to be exact. Every field is eight bytes wide.
//
// Kernels include this header, so it includes nothing.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ABI_OPERATIONS_H
#define ASCC_ABI_OPERATIONS_H

namespace ascc::abi {

using Int = __INT64_TYPE__;

enum class Memory : Int {
#define MEMORY(Name, ...) Name,
#include "Memories.def"
};

enum class ElementType : Int {
  /// Bytes with no type, as behind a void pointer.
  None,
#define ELEMENT_TYPE(Name, ...) Name,
#include "ElementTypes.def"
};

enum class Pipe : Int { S, V, M, MTE1, MTE2, MTE3, FIX, All };

/// A Memory for a pointer; FirstPosition plus a TPosition for a tensor.
enum class Place : Int {
  /// An operand that the operation does not have.
  Unused = 0,
  FirstPosition = 16,
  GM = FirstPosition,
  A1,
  A2,
  B1,
  B2,
  C1,
  C2,
  CO1,
  CO2,
  VecIn,
  VecOut,
  VecCalc,
  SPM,
  TSCM,
  C2Pipe2GM,
  C2Pipe2Local,
  /// A tensor that was never given an address.
  None,
};

/// An extent this large stands for "not stated". Offsets may wear it down.
inline constexpr Int Unbounded = Int{1} << 62;

template <typename Word> struct Operand {
  Place Where;
  ElementType Type;
  /// A host address in global memory, else an offset with a region tag.
  Word Address;
  /// Bytes from Address to the end of the tensor.
  Word Extent;
  /// The API's parameter, for reports.
  const char *Name = nullptr;
};

/// Copies Runs runs. Strides are in bytes, from start to start.
template <typename Word> struct Copy {
  Operand<Word> Dst, Src;
  Word Runs, RunBytes, DstStride, SrcStride;
  /// RunBytes is rounded down to a multiple of this.
  Int Granule;
};

/// Copies runs of any length between global memory and UB. Gaps go from one
/// run's end to the next one's start: in bytes there, in blocks here.
template <typename Word> struct PaddedCopy {
  Operand<Word> Dst, Src;
  Word Runs, RunBytes, DstGap, SrcGap;
  /// Whether the runs follow each other in UB without padding.
  Word IsCompact;
  /// Elements before and after each run in UB. They get Value if HasValue is
  /// positive, the run's first element if it is negative, else the PadValue.
  Word Left, Right, HasValue, Value;
};

/// One dimension of a NestedCopy. Strides are in bytes, from start to start.
template <typename Word> struct Axis {
  Word Count, DstStride, SrcStride;
  /// Elements of padding at either end.
  Word Before, After;
};

/// The eight dimensions of a slice, and its bursts.
inline constexpr int MaxAxes = 9;

/// Copies elements between global memory and UB along several axes.
template <typename Word> struct NestedCopy {
  Operand<Word> Dst, Src;
  /// Whether padding repeats the nearest element; else it is Value.
  Int PadsWithNearest;
  Word Value;
  Axis<Word> Axes[MaxAxes];
  /// Whether the tensor in UB may start at any element.
  Int IsUnaligned;
};

/// The registers that a kernel sets for later operations, or to read back.
enum class Setting : Int {
#define SETTING(Name, Instances) Name,
#include "Settings.def"
};

/// The copies that have their own loops around them.
enum class LoopRoute : Int { IntoUB, OutOfUB, IntoL1 };

/// Returns a setting, after changing it to Value if Writes.
template <typename Word> struct UseSetting {
  Setting Which;
  Int Instance, Writes;
  Word Value;
};

/// A constraint of an API: Value is from Min to Max, and a multiple of a power
/// of two.
template <typename Word> struct Require {
  const char *Name;
  Word Value, Min, Max;
  Int Multiple;
};

/// Tiles L1, L0A or L0B with the bits of Value, in blocks of that memory.
template <typename Word> struct FillLocal {
  Operand<Word> Dst;
  ElementType ValueType;
  Word Value, Runs, Blocks, Gap;
};

/// Fills global memory, through a staging area in UB if IsStaged.
template <typename Word> struct FillGlobal {
  Operand<Word> Dst;
  Word Value, Count;
  Int IsStaged;
};

enum class ElementwiseOp : Int {
#define ELEMENTWISE_OP(Name, ...) Name,
#include "ElementwiseOps.def"
};

/// The bits of the Options of VectorMap and VectorRepeat.
enum MapOption : Int {
  /// The first element of that source stands for all.
  FirstIsElement = 1 << 0,
  SecondIsElement = 1 << 1,
  /// The destination shares no byte with a source.
  StaysApart = 1 << 2,
  /// Subnormal operands and results count as 0.
  Flushes = 1 << 3,
  /// A result is narrowed with ties away from 0.
  RoundsAway = 1 << 4,
  /// Dequantise fills bytes 16 to 31 of each block, rather than 0 to 15.
  FillsUpperHalves = 1 << 5,
  /// Dequantise has a scale for each lane of a block.
  ScalesByLane = 1 << 6,
  /// In counter mode the mask is the length of each repeat, not of the whole.
  CountsEachRepeat = 1 << 7,
  /// A product and its sum with a third operand are rounded only once.
  Fuses = 1 << 8,
};

/// In the order of the API's RoundMode.
enum class Rounding : Int { None, Even, Floor, Ceil, Away, Trunc, Odd, Hybrid };

/// Computes Count consecutive elements. The bits of Scalar stand in for a
/// source that the function has and that is Unused.
template <typename Word> struct VectorMap {
  ElementwiseOp Function;
  Operand<Word> Dst, Src0, Src1;
  Word Scalar, Count;
  Int Options;
};

/// In blocks, from start to start: within a repeat, and from one to the next.
template <typename Word> struct Strides {
  Word Block, Repeat;
};

enum class MaskKind : Int {
  /// Whatever the mask register holds.
  Register,
  /// The first Low lanes.
  Prefix,
  /// A bit for each lane.
  Bits,
};

/// The lanes that take part in each repeat. In counter mode, Low is the number
/// of elements in all repeats together.
template <typename Word> struct Mask {
  MaskKind Is;
  Word Low, High;
};

template <typename Word> struct SetMask {
  Mask<Word> Value;
};

template <typename Word> struct SetMaskMode {
  Int IsCounter;
};

/// As VectorMap, but on the lanes that a mask picks from each repeat.
template <typename Word> struct VectorRepeat {
  ElementwiseOp Function;
  Operand<Word> Dst, Src0, Src1;
  Word Scalar;
  Mask<Word> Lanes;
  Word Repeats;
  Strides<Word> OfDst, OfSrc0, OfSrc1;
  Int Options;
};

enum class ScaleKind : Int {
  None,
  /// The bits of a half.
  Half,
  /// A float in bits 0 to 31, an offset in 37 to 45 and a sign mode in 46.
  Linear,
  /// The address in UB of sixteen Linear ones.
  Table,
};

/// Sets what Dequantise and AddDeqRelu multiply by.
template <typename Word> struct SetScale {
  ScaleKind Is;
  Word Value;
};

/// The special-purpose registers CTRL and AR.
enum class Spr : Int { Control, Address };

/// Puts Value into bits First to Last.
template <typename Word> struct WriteSpr {
  Spr Which;
  Int First, Last;
  Word Value;
};

template <typename Word> struct ReadSpr {
  Spr Which;
};

#include "CrossLane.inc"
#include "Cube.inc"
#include "HighLevel.inc"
#include "Matmul.inc"

/// Announces the load or store of one element that the caller then makes.
template <typename Word> struct ScalarAccess {
  Operand<Word> Element;
  Int Writes;
  /// Whether the caller gets a reference, and may write after all.
  Int IsReference;
  /// The bits that it stores, if that is to global memory and not by reference.
  Word Value;
};

/// Precedes the scalar unit's own reading of what the host has prepared.
template <typename Word> struct ReadTiling {
  Operand<Word> Data;
  Word Bytes;
};

enum class ScalarFunction : Int {
  Load,
  Exchange,
  CompareExchange,
  Add,
  Subtract,
  Max,
  Min,
  And,
  Or,
  Xor,
  Increment,
  Decrement,
};

/// Updates one element of global memory atomically, past the core's cache, and
/// returns the bits that it had.
template <typename Word> struct UncachedAccess {
  ScalarFunction Function;
  Operand<Word> Element;
  Word Value, Expected;
};

enum class DumpForm : Int {
  /// As a list. Extents is the address of Rank 32-bit numbers.
  List,
  Blocks,
  /// Label is the address of the file's name.
  File,
};

/// Drains the pipes, then shows Count elements. Returns 0 if that worked.
template <typename Word> struct Dump {
  DumpForm Form;
  Operand<Word> Src;
  Word Count, Label, Rank, Extents;
};

/// Drains the pipes, then copies from any on-chip memory to global memory.
template <typename Word> struct Peek {
  Operand<Word> Dst, Src;
  Word Bytes;
};

enum class AtomicFunction : Int { None, Add, Max, Min, Unchanged };

/// Chooses how later copies combine with what global memory holds.
template <typename Word> struct SetAtomic {
  AtomicFunction Function;
  ElementType Type;
};

/// Passes Value on to a parameter or field that holds Min to Max.
template <typename Word> struct Narrow {
  Word Value;
  Int Min, Max;
  const char *Name;
};

template <typename Word> struct SetFlag {
  Pipe From, To;
  Int Id;
};

template <typename Word> struct WaitFlag {
  Pipe From, To;
  Int Id;
};

/// Earlier work of the pipe ends before its later work starts.
template <typename Word> struct Barrier {
  Pipe Which;
};

/// Earlier work of the pipe ends before anything else is issued.
template <typename Word> struct Drain {
  Pipe Which;
};

/// Earlier work of a pipe ends before later work of MTE2, V and MTE3 starts.
template <typename Word> struct AwaitCopies {
  Pipe Which;
};

/// Waits for the other cores: the first Cores of them, or all if that is 0.
template <typename Word> struct SyncAll {
  Int VectorOnly;
  Word Cores;
  /// The pipe whose work the others wait for, and the one that waits for them.
  Pipe Trigger, Waiter;
};

/// Sets or waits for a flag between cores, in one of the hardware's modes.
template <typename Word> struct CrossCoreFlag {
  Int Sets, Mode;
  Pipe On;
  Word Id;
};

/// Drains the pipes of a vector core. Once Senders cores have done so, there is
/// a signal in each of the Boxes mailboxes of a workspace from number Box on.
template <typename Word> struct Post {
  Operand<Word> Workspace;
  Word Senders, Box, Boxes;
};

/// Drains the pipes of a vector core, and waits to take a signal from a
/// mailbox.
template <typename Word> struct Collect {
  Operand<Word> Workspace;
  Word Box;
};

enum class MutexAction : Int { Lock, Unlock, Allocate, Release };

/// One step of a mutex. Allocate returns an id.
template <typename Word> struct UseMutex {
  MutexAction Action;
  Pipe On;
  Int Id, Blocks;
};

enum class EventAction : Int { Fetch, Allocate, Release };

/// Returns an event id, or takes back Id.
template <typename Word> struct ManageEvent {
  EventAction Action;
  Pipe From, To;
  Int Id;
};

enum class PipeAction : Int { Open, Reset, Close, Current, ResetPool };

/// The life of the kernel's TPipe. Current returns the Self of the open one.
template <typename Word> struct ManagePipe {
  PipeAction Action;
  Word Self;
};

/// Returns the first offset behind the on-chip variables of a memory.
template <typename Word> struct FirstFree {
  Place Where;
};

/// Checks a tensor at an offset of the kernel's own choice, and returns the
/// next offset at which another could start.
template <typename Word> struct PlaceTensor {
  Place Where;
  Word Offset, Bytes;
};

/// Says what the source calls the buffers that are allocated next.
template <typename Word> struct NameBuffers {
  const char *Name;
};

/// Allocates one buffer and returns its address.
template <typename Word> struct InitBuffer {
  Place Where;
  Word Bytes;
};

/// Makes a buffer at an offset of the caller's choice, which has to end by
/// PoolEnd, and returns its address. It joins Queue, unless that is 0.
template <typename Word> struct PlaceBuffer {
  Int Queue;
  Place Where;
  Word Offset, Bytes, PoolEnd;
};

/// Returns the size of what no buffer has taken of a memory, or else its
/// offset.
template <typename Word> struct FreeSpace {
  Place Where;
  Int WantsSize;
};

/// Checks that a tensor of Bytes bytes at Offset lies inside a buffer.
template <typename Word> struct ViewBuffer {
  Operand<Word> Buffer;
  Word Offset, Bytes;
};

/// Allocates the buffers of a queue and returns its handle, which is never 0. A
/// queue that is made with none gets them from PlaceBuffer.
template <typename Word> struct InitQueue {
  Place From, To;
  Int Depth, Buffers;
  Word Bytes;
};

enum class QueueAction : Int {
  Allocate,
  Enqueue,
  Dequeue,
  Free,
  FreeEvents,
  CountQueued,
  CountIdle,
};

/// One step of a queue. Allocate and Dequeue return an address, Enqueue whether
/// there was room. From and To give the pipes of Enqueue.
template <typename Word> struct UseQueue {
  QueueAction Action;
  Int Queue;
  Place From, To;
  Word Tensor;
};

/// What a core can tell about itself. Each is fixed for the length of a block.
enum class Query : Int {
  BlockIndex,
  BlockCount,
  SubBlockIndex,
  SubBlockCount,
  CoreId,
  IsCubeCore,
  /// Whether CTRL[60] was 0 when the running vector function was called.
  SaturatesByInstruction,
  StackBase,
  TilingKey,
  /// The bytes of UB that the kernel's SIMT threads leave, if it has any.
  UBSize,
  /// Whether the run checks the kernel's own code.
  IsChecked,
};

/// What a kernel can ask of the scalar unit's data cache.
enum class CacheAction : unsigned char {
  /// These write back what was stored, and drop the lines.
  CleanLine,
  CleanAll,
  /// Drops the lines, with what was stored.
  InvalidateAll,
  LoadLine,
};

/// A typed argument of device printf.
struct PrintArgument {
  enum Kind : Int { Signed, Unsigned, Real, Pointer } Is;
  Int Bits;
};

} // namespace ascc::abi

extern "C" {
#define OPERATION(Name, Symbol, Unit, Class)                                   \
  ascc::abi::Int Symbol(const ascc::abi::Name<ascc::abi::Int> &) noexcept;
#include "Operations.def"

[[gnu::const]] ascc::abi::Int __ascc_query(ascc::abi::Query) noexcept;
void __ascc_print(const char *Format, const ascc::abi::PrintArgument *Arguments,
                  ascc::abi::Int Count) noexcept;
void __ascc_control_cache(ascc::abi::CacheAction,
                          ascc::abi::Int Address) noexcept;
/// The kernel says itself how its accesses use the L2 cache.
void __ascc_hint_l2() noexcept;
/// The kernel is about to get the offset of a tensor in UB, and may make a
/// pointer of it.
void __ascc_expose_tensor(ascc::abi::Int Address,
                          ascc::abi::Int Extent) noexcept;
/// Cores are about to count in these bytes, which have to hold zeros.
void __ascc_use_counters(const ascc::abi::Operand<ascc::abi::Int> &Workspace,
                         ascc::abi::Int Offset, ascc::abi::Int Bytes) noexcept;
/// The system counter, which runs at the product's rate in the host's time.
ascc::abi::Int __ascc_cycles() noexcept;
/// The user's tag of the buffer that an on-chip address lies in.
int *__ascc_user_tag(ascc::abi::Int Address) noexcept;
/// A copy of some bytes that lasts as long as the launch.
const void *__ascc_keep(const void *Data, ascc::abi::Int Bytes) noexcept;
/// Sets one of the traps on a range of UB. Accesses has a bit for the reads and
/// one for the writes of the scalar unit, the vector unit and the copies.
void __ascc_set_trap(ascc::abi::Int Number, ascc::abi::Int Begin,
                     ascc::abi::Int End, ascc::abi::Int Accesses) noexcept;
/// Has later launches keep a status register.
bool __ascc_track_status() noexcept;
/// The status register. The argument only keeps the call above in the program.
ascc::abi::Int __ascc_status(const bool *) noexcept;
/// For the later launches of this thread. Cores is 0 for a kernel's own kind, 1
/// for cube cores and 2 for vector cores.
void __ascc_set_tiling_key(ascc::abi::Int Key) noexcept;
void __ascc_set_kernel_mode(ascc::abi::Int Cores) noexcept;
/// Between these, a plain call of a kernel launches that many blocks.
void __ascc_begin_plain_calls(ascc::abi::Int Blocks) noexcept;
void __ascc_end_plain_calls() noexcept;
/// Stops the launch. Condition is null for a trap.
[[noreturn]] void __ascc_assert_failed(const char *Condition) noexcept;
}

#endif // ASCC_ABI_OPERATIONS_H
