//===- DeviceModule.h - What CodeGen's output says of a kernel --*- C++ -*-===//
//
// Lowering and the analysis both start from this reading of a module.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_DEVICEIR_DEVICEMODULE_H
#define ASCC_DEVICEIR_DEVICEMODULE_H

#include "ascc/Target/Target.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

namespace llvm {
class DILocation;
} // namespace llvm

namespace ascc {

/// Turns the keywords' annotations into attributes, and makes the initialisers
/// of on-chip variables run each time.
void normalise(llvm::Module &M);

/// Stands for an implicit conversion in the user's code. It takes the value,
/// the bits that are left of it, and whether those are signed.
inline constexpr llvm::StringRef ConversionMark = "__ascc_converts";
/// Part of normalise: puts that in place of the checks that CodeGen has added.
void markConversions(llvm::Module &M);

/// Part of normalise: multiplies the strides that an address register is given
/// by the counters of the loops around it.
void countLoops(llvm::Module &M);

/// What a __VEC_SCOPE__ calls when it begins.
inline constexpr llvm::StringRef EnterVectorScope = "__ascc_enter_vector_scope";

/// Adds the device code of a second parse, as the cube core, to a normalised
/// module. Its functions are private copies; variables stay shared.
llvm::Error linkCubeView(llvm::Module &M, llvm::StringRef Bitcode);
/// Replaces a module's host code with that of a parse as the host. A function
/// that runs on both sides then exists twice; variables stay shared.
llvm::Error linkHostView(llvm::Module &M, llvm::StringRef Bitcode);
/// The cube core's copy of a kernel or an exported function, if it has one.
llvm::Function *cubeVersionOf(const llvm::Function &F);

bool hasKeyword(const llvm::Function &F, llvm::StringRef Keyword);
bool isVectorFunction(const llvm::Function &F);
/// For an argument of a kernel or a vector function that points to a structure
/// which the source passes by value, the size of that. Otherwise 0.
uint64_t bytesPassedAt(const llvm::Argument &A);
/// Whether a function has a keyword that puts it on the device.
bool isDeviceFunction(const llvm::Function &F);
/// Whether another file may call this device function and not have its body.
bool isExported(const llvm::Function &F);
/// The most threads that a SIMT kernel or vector function may have; else 0.
int64_t threadBoundOf(const llvm::Function &F, const NpuTarget &Target);

/// A symbol's name as the source has it, without scope or template arguments.
std::string sourceNameOf(const llvm::GlobalValue &G);
/// The symbol that a kernel would have if Clang had not taken it for a stub.
std::string withoutStubPrefix(llvm::StringRef Symbol);

struct SourcePlace {
  std::string File;
  /// Either may be 0.
  unsigned Line = 0, Column = 0;
};
SourcePlace placeOf(const llvm::DILocation &Location);
SourcePlace placeOf(const llvm::GlobalObject &G);

/// The memory that a pointer, or the pointers of a vector, point into.
Memory memoryOf(const llvm::Type &Pointer);

struct OnChipVariable {
  std::string Name;
  Memory Where;
  /// Negative for an 'extern' array.
  int64_t Bytes;
  int64_t Alignment;
  /// As in abi::Variable.
  int64_t Scope;
};
std::optional<OnChipVariable> asOnChipVariable(const llvm::GlobalVariable &G,
                                               const NpuTarget &Target);

/// Which functions and variables each function can come to use.
class Reachability {
public:
  explicit Reachability(llvm::Module &M);

  /// The roots and all that they lead to.
  llvm::SetVector<llvm::GlobalObject *>
  from(llvm::ArrayRef<llvm::Function *> Roots);
  /// The on-chip variables among those, in the order of their declarations.
  std::vector<llvm::GlobalVariable *>
  variablesOf(llvm::ArrayRef<llvm::Function *> Roots);

private:
  llvm::ArrayRef<llvm::GlobalObject *> usedBy(llvm::GlobalObject &G);

  llvm::Module &M;
  std::vector<llvm::GlobalVariable *> Unused;
  llvm::DenseMap<llvm::GlobalObject *, std::vector<llvm::GlobalObject *>>
      Direct;
};

struct KernelInfo {
  /// The code for each kind of core; the same function if there is one view.
  llvm::Function *OnVectorCore, *OnCubeCore;
  /// Cores of each kind that one block takes.
  int64_t CubeCores, VectorCores;
  /// The tiling keys for which it takes others.
  std::vector<abi::KeyedCores> ByKey = {};
  /// Whether the source leaves open which cores start.
  bool IsKindOpen = false;

  abi::KeyedCores coresFor(int64_t TilingKey) const;
  /// Whether any launch may start cores of this kind.
  bool mayRunOn(bool IsCube) const;
  /// The code that may run.
  llvm::SmallVector<llvm::Function *, 2> views() const;
};

/// The kernels that a module defines.
std::vector<KernelInfo> findKernels(llvm::Module &M, const NpuTarget &Target,
                                    Reachability &Reach);

} // namespace ascc

#endif // ASCC_DEVICEIR_DEVICEMODULE_H
