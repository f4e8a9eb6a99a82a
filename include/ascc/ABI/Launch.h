//===- Launch.h - What lowered code asks of the runtime ---------*- C++ -*-===//
//
// The passes in lib/Lowering emit these records and calls. Every field is eight
// bytes wide, so that a pass can build a record as a plain list of words.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ABI_LAUNCH_H
#define ASCC_ABI_LAUNCH_H

#include "Operations.h"

namespace ascc::abi {

/// A place in the user's source, and the API that is called there.
struct Site {
  const char *File;
  Int Line, Column;
  const char *Api;
  /// The call of the function that it is in, if a run has followed that.
  const Site *CalledFrom = nullptr;
};

/// An on-chip variable. The runtime gives it an offset for each launch.
struct Variable {
  const char *Name;
  const Site *Declared;
  Memory Where;
  /// Negative for an 'extern' array, whose size the launch gives.
  Int Bytes;
  Int Alignment;
  /// Tells apart the vector functions that own variables; 0 for any other.
  Int Scope;
};

/// The on-chip variables that a function uses, itself or through its callees.
struct Frame {
  Int NumVariables;
  const Variable *const *Variables;
  /// Frames of callees in other files; null where one needs none.
  Int NumCallees;
  const Frame *const *Callees;
};

struct Extent3 {
  Int X, Y, Z;
};

/// The built-in variables that all threads of a SIMT block share.
struct ThreadBlock {
  Extent3 Grid, Threads, Index;
};

/// Runs one block. Block is null unless the code is SIMT.
using Entry = void (*)(const void *Arguments, const ThreadBlock *Block);

struct Entries {
  Entry OnVectorCore, OnCubeCore;
};

/// The options of a file that change the machine it runs on.
enum TargetFlag : Int {
  NoEffect = 0,
  PureSimt = 1,
  NoAutoSync = 2,
  NoApiReserve = 4,
  NoVfStackReserve = 8,
};

/// The cores of each kind that one block takes, if the launch has this key.
struct KeyedCores {
  Int TilingKey, CubeCores, VectorCores;
};

/// By KernelMetaType. The kinds of coupled products count as vector kernels.
inline constexpr KeyedCores CoresOfKind[] = {
    {0, 0, 1}, {0, 1, 0}, {0, 0, 1}, {0, 1, 0}, {0, 1, 1}, {0, 1, 2},
    {0, 0, 1}, {0, 0, 1}, {0, 0, 1}, {0, 0, 1}, {0, 0, 1}};

/// In place of a key: KERNEL_TASK_TYPE_DEFAULT, and what overrides it.
inline constexpr Int AnyKey = -1, AnyKeyOfInstance = -2;
/// The number of blocks in a launch that stands for a plain call.
inline constexpr Int PlainCall = -0x7a5cc00000000001;

/// A kernel or a vector function.
struct Kernel {
  const char *Name;
  const Site *Declared;
  Int Architecture, TargetFlags;
  /// Cores of each kind that one block takes.
  Int CubeCores, VectorCores;
  /// The most threads that a block may have; 0 if the code is not SIMT.
  Int ThreadBound;
  Int ArgumentBytes, ArgumentAlignment;
  /// The second shows the runtime what the code does by itself.
  Entries Unchecked, Checked;
  const Frame *Variables;
  /// Where the pointers lie among the arguments' bytes.
  Int NumPointers;
  const Int *PointerOffsets;
  Int NumKeys;
  const KeyedCores *ByKey;
  /// Whether the source leaves open which cores start.
  Int IsKindOpen;
  /// Whether it may start SIMT threads, or read a flag in global memory.
  Int HasThreads, MayPoll;
};

/// An on-chip address is an offset in its low half, and in its high half the
/// number of the variable or buffer that it was derived from, or 0. A
/// negative number stands for a tensor that GetPhyAddr has exposed.
inline constexpr Int RegionShift = 32;

/// The accesses of one load or store instruction since the runtime last heard
/// of it. While they come Stride apart, the instruction only moves Next along.
struct StridedRun {
  Int Next, Stride;
  /// An access is in bounds if it starts at one of Size addresses from Low on.
  Int Low, Size;
  /// The runtime's own.
  Int Slot;
};

/// A load or store that checked code shows the runtime.
struct PlainAccess {
  const Site *Where;
  /// Private for a pointer that may point anywhere.
  Memory Space;
  Int Writes, Alignment;
  enum Kind : Int { Ordinary, Volatile, Atomic } Is;
  /// Whether it stores one number or pointer, which the runtime is told.
  Int HasValue;
};

/// A loop that may go on until something changes what it reads.
struct WaitingLoop {
  const Site *Where;
  /// Whether nothing else can end it, such as a count of its rounds.
  Int IsEndless;
  /// Whether it drops lines of the data cache.
  Int Refreshes;
};

} // namespace ascc::abi

extern "C" {
/// Set before each call from the user's code into an API.
extern __thread const ascc::abi::Site *__ascc_site
    __attribute__((tls_model("initial-exec")));

/// The first half of '<<<>>>' and of asc_vf_call.
void __ascc_configure_launch(const ascc::abi::Extent3 &Grid,
                             const ascc::abi::Extent3 &Threads,
                             ascc::abi::Int DynamicBytes,
                             void *Stream) noexcept;
void __ascc_configure_threads(ascc::abi::Int X, ascc::abi::Int Y,
                              ascc::abi::Int Z) noexcept;

/// The second half: a kernel's or vector function's own symbol calls these.
void __ascc_launch(const ascc::abi::Kernel *, const void *Arguments) noexcept;
void __ascc_call_vf(const ascc::abi::Kernel *, const void *Arguments) noexcept;

/// The address of a variable in this launch.
ascc::abi::Int __ascc_variable(const ascc::abi::Variable *) noexcept;
/// The host address of offset 0 in a memory of the running core.
char *__ascc_base(ascc::abi::Memory) noexcept;
/// Follows a volatile load, so that a core that spins lets the others run.
void __ascc_poll(ascc::abi::Int Address) noexcept;
/// Follows a load with which the scalar unit may wait for its SIMT threads.
void __ascc_poll_threads() noexcept;
/// Precedes each round of a loop, and each place at which that may be left.
void __ascc_begin_round(const ascc::abi::WaitingLoop *) noexcept;
void __ascc_leave_loop(const ascc::abi::WaitingLoop *) noexcept;
/// A thread leaves a loop that waits with plain loads.
void __ascc_drop_wait(const ascc::abi::WaitingLoop *) noexcept;
/// The kernel goes on with the value of its last atomic or uncached load.
void __ascc_use_old_value() noexcept;
/// Where, as it is reached through the call Caller.
const ascc::abi::Site *__ascc_site_in(const ascc::abi::Site *Where,
                                      const ascc::abi::Site *Caller) noexcept;
/// The call of the vector function that is running.
const ascc::abi::Site *__ascc_vf_caller() noexcept;
/// Precedes a load or store that does not continue its strided run.
void __ascc_access(const ascc::abi::PlainAccess *, ascc::abi::StridedRun *,
                   ascc::abi::Int Address, ascc::abi::Int Bytes,
                   ascc::abi::Int Value,
                   const ascc::abi::Site *Caller) noexcept;
/// Follows the check of a load that may find never-written data.
void __ascc_inspect(const ascc::abi::PlainAccess *, ascc::abi::Int Address,
                    ascc::abi::Int Bytes,
                    const ascc::abi::Site *Caller) noexcept;
/// Whether a value with the pattern of never-written data may be such data. If
/// it is compared at a site, that is reported.
bool __ascc_is_unwritten(const ascc::abi::Site *ComparedAt) noexcept;
/// What to add to an offset in UB, to tie it to the tensor that it came from.
ascc::abi::Int __ascc_tensor_tag(ascc::abi::Int Offset) noexcept;
/// An implicit conversion to Bits bits has turned one value into another.
void __ascc_truncated(const ascc::abi::Site *, ascc::abi::Int From,
                      ascc::abi::Int To, ascc::abi::Int Bits) noexcept;
/// Takes the place of an integer division whose divisor is 0.
[[noreturn]] void __ascc_divide_by_zero() noexcept;
/// The same for one that overflows, where the CPU does not trap on that.
[[noreturn]] void __ascc_overflow_division() noexcept;
/// Takes the place of an access that leaves a private variable of Size bytes.
[[noreturn]] void __ascc_leave_variable(const ascc::abi::Site *,
                                        ascc::abi::Int Offset,
                                        ascc::abi::Int Bytes,
                                        ascc::abi::Int Size) noexcept;
/// Global memory that holds zeros and that the host may touch, or null.
void *__ascc_allocate_shared(ascc::abi::Int Bytes) noexcept;
/// Tells the host API which product the program was compiled for.
void __ascc_register_product(ascc::abi::Int Architecture) noexcept;
/// Makes a file-scope '__gm__' variable known as global memory, or unknown
/// again if Bytes is negative.
void __ascc_register_global(const void *Address, ascc::abi::Int Bytes,
                            const char *Name) noexcept;
}

#endif // ASCC_ABI_LAUNCH_H
