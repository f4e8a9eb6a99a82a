//===- StridedRuns.h - The check of one load or store -----------*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_CHECKS_STRIDEDRUNS_H
#define ASCC_LIB_LOWERING_CHECKS_STRIDEDRUNS_H

#include "Common/RuntimeInterface.h"

namespace ascc {

/// A load or store that may be to shared memory. See __ascc_access.
struct WatchedAccess {
  llvm::Value *What, *Address, *Bytes, *Caller;
  /// Null unless it stores one number or pointer.
  llvm::Value *Stored;
};

/// Makes an access move its abi::StridedRun along, or tell the runtime. Returns
/// the call that does so.
llvm::CallInst *followRun(RuntimeInterface &Runtime, llvm::Instruction &Before,
                          const WatchedAccess &Access);

/// A call that stands for that code until it is known whether a loop of SIMT
/// threads can do without it.
class WatchMark {
public:
  static constexpr llvm::StringRef Name = "__ascc_watch";

  explicit WatchMark(llvm::CallInst &Call) : Call(&Call) {}
  static void emit(RuntimeInterface &Runtime, llvm::IRBuilderBase &B,
                   const WatchedAccess &Access, bool Writes);

  WatchedAccess access() const;
  bool writes() const;
  /// That of the running thread, once threads are iterations.
  llvm::Use &rank() const;

  llvm::CallInst *Call;
};

/// Takes What, Address, Bytes and Caller.
inline constexpr llvm::StringRef InspectName = "__ascc_inspect";

/// Puts the code of followRun in the place of each mark.
void expandWatchMarks(RuntimeInterface &Runtime, llvm::Function &F);

/// The address of __ascc_shifted_rank.
llvm::Value *shiftedRank(RuntimeInterface &Runtime, llvm::IRBuilderBase &B);

} // namespace ascc

#endif // ASCC_LIB_LOWERING_CHECKS_STRIDEDRUNS_H
