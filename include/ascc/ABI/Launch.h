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
};

/// An on-chip variable. The runtime gives it an offset for each launch.
struct Variable {
  const char *Name;
  const Site *Declared;
  Memory Where;
  /// Negative for an 'extern' array, whose size the launch gives.
  Int Bytes;
  Int Alignment;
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

/// The options of a file that change the machine it runs on.
enum TargetFlag : Int {
  PureSimt = 1,
  NoAutoSync = 2,
  NoApiReserve = 4,
  NoVfStackReserve = 8,
  Sanitizer = 16,
};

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
  Entry OnVectorCore, OnCubeCore;
  const Frame *Variables;
};

/// An on-chip address is an offset in its low half, and in its high half the
/// number of the variable or buffer that it was derived from, or 0.
inline constexpr Int RegionShift = 32;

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
/// Room for gridDim, blockDim, blockIdx and threadIdx, for SIMT code that is
/// not inlined into its thread loop.
unsigned *__ascc_thread_state() noexcept;
/// Follows a volatile load, so that a core that spins lets the others run.
void __ascc_poll() noexcept;
/// Tells the host API which product the program was compiled for.
void __ascc_register_product(ascc::abi::Int Architecture) noexcept;
/// Makes a file-scope '__gm__' variable known as global memory, or unknown
/// again if Bytes is negative.
void __ascc_register_global(const void *Address, ascc::abi::Int Bytes,
                            const char *Name) noexcept;
}

#endif // ASCC_ABI_LAUNCH_H
