//===- Steps.h - The steps of lowering --------------------------*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_STEPS_H
#define ASCC_LIB_LOWERING_STEPS_H

#include "Checks/Checks.h"

namespace ascc {

// BlockLocals.cpp

/// Makes device code use its core's copy of each __BLOCK_LOCAL__ variable.
void lowerBlockLocals(RuntimeInterface &Runtime, const FunctionSet &Device);

// Polling.cpp

/// Tells the runtime where code may be waiting for another core. Returns the
/// functions that may read a flag, themselves or through their callees.
FunctionSet lowerPolling(RuntimeInterface &Runtime, const FunctionSet &Device);

// OnChip.cpp

/// The abi::Frame of these functions; null if it would be empty.
llvm::GlobalVariable *emitFrame(RuntimeInterface &Runtime, Reachability &Reach,
                                llvm::ArrayRef<llvm::Function *> Roots);
/// Gives a frame the name under which other files look for it.
void exportFrame(llvm::GlobalVariable &Frame, const llvm::Function &Of);
/// Turns on-chip variables into offsets, and accesses into host accesses.
void lowerOnChipMemory(RuntimeInterface &Runtime);

// DebugNames.cpp

/// Makes a breakpoint on a function's name find each of its instances.
void adaptDebugNames(llvm::Module &M);

// Entries.cpp

/// What lowering knows of a kernel or vector function before it changes any.
struct EntryInfo : KernelInfo {
  llvm::Constant *Frame = nullptr;
  bool HasThreads = false, MayPoll = false;
};

class ThreadLowering;
/// Moves a kernel's or vector function's body out of its symbol, which then
/// packs the arguments and hands them to the runtime. Returns the abi::Kernel.
llvm::Constant *wrapEntry(RuntimeInterface &Runtime, ThreadLowering &Threads,
                          const EntryInfo &Entry, const CheckedCode &Checked);
/// Makes an exported function continue in its twin when on a cube core.
void dispatchByCoreKind(RuntimeInterface &Runtime, llvm::Function &F,
                        llvm::Function *Twin);

// ApiCalls.cpp

/// Keeps the API's functions that give a pipe work from being inlined.
void keepApiCalls(llvm::Module &M);

} // namespace ascc

#endif // ASCC_LIB_LOWERING_STEPS_H
