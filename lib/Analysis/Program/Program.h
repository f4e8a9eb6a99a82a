//===- Program.h - IR, decoded for the interpreter --------------*- C++ -*-===//
//
// Each function is decoded once, when it is first called. Values get registers
// that are reused as soon as they die, so a path has few to copy and compare.
//
// Every pointer is a term. The stack, the module's globals and on-chip memory
// have constant addresses; an address in global memory has an unknown base.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_PROGRAM_PROGRAM_H
#define ASCC_LIB_ANALYSIS_PROGRAM_PROGRAM_H

#include "Symbolic/Term.h"
#include "ascc/DeviceIR/DeviceModule.h"
#include "ascc/Machine/Layout.h"
#include "llvm/IR/Instruction.h"
#include <deque>

namespace ascc::analysis {

inline constexpr int64_t StackBase = int64_t{1} << 60;
inline constexpr int64_t GlobalBase = int64_t{1} << 59;
/// Where the inputs pretend to be that come in registers.
inline constexpr int64_t ArgumentBase = int64_t{1} << 58;
/// Frames larger than this, together, are past the analysis.
inline constexpr int64_t MaxStackBytes = int64_t{1} << 26;

/// Is called in the place of code that did not compile.
inline constexpr llvm::StringLiteral StopSymbol = "__ascc_stop_analysis";

/// Whether an unknown is one that the core gives, such as the block's index.
/// Their addresses lie below those of the arguments.
inline bool isQuery(const Atom &Leaf) {
  return Leaf.Is == Atom::Input && Leaf.Operands[0].isConstant() &&
         Leaf.Operands[0].Constant < ArgumentBase;
}

struct Source {
  enum Kind : uint8_t { Constant, Register, Local } Is = Constant;
  /// Unless it is a constant: an offset from the register or from the frame.
  Term Value;
  /// Of the register.
  unsigned Number = 0;

  static Source inRegister(unsigned Number) { return {Register, {}, Number}; }
};

struct Step {
  const llvm::Instruction *From;
  unsigned Opcode;
  /// Negative if nothing uses the result.
  int Result = -1;
  /// Of what is loaded or stored, or else of the first operand; 0 for a type
  /// that is no single word.
  unsigned Bits = 0;
  /// A getelementptr has its base, a constant offset, then pairs of an index
  /// and its scale. A terminator has its value, then each case's value and
  /// block, or just its blocks. A call has its arguments, then its callee.
  llvm::ArrayRef<Source> Operands;
};

struct Block {
  llvm::ArrayRef<Step> Steps;
  /// What a budget pays for it. Some instructions need no Step.
  unsigned NumInstructions = 0;
  /// If a loop starts here, its last block; blocks are in source order.
  std::optional<unsigned> LoopEnd;
  /// The registers that hold a value when this block starts.
  llvm::SmallVector<unsigned, 2> Live;
  /// If an outermost loop starts here, the locals that nothing uses behind it.
  struct Local {
    uint32_t Offset, Bytes;
  };
  std::vector<Local> DeadBehindLoop;
  /// Whether any path has come here.
  mutable bool IsVisited = false;
};

struct FunctionCode {
  std::vector<Block> Blocks;
  unsigned NumRegisters = 0;
  bool IsVectorFunction = false;
  uint32_t FrameBytes = 0;
  /// Where each local starts, in order.
  std::vector<uint32_t> Locals;
};

class Program {
public:
  Program(llvm::Module &M, Algebra &Terms) : M(M), Terms(Terms) {}

  const FunctionCode &codeOf(const llvm::Function &F);
  const char *nameOf(const llvm::Function &F);

  /// Gives on-chip variables their addresses in the next kernel.
  void layOut(llvm::ArrayRef<llvm::GlobalVariable *> Variables,
              llvm::ArrayRef<int64_t> Addresses);
  Term valueOf(const llvm::Constant &C);
  /// The global that a constant address lies in, and the offset there.
  std::pair<const llvm::GlobalValue *, int64_t> globalAt(Term Address) const;

  bool usesRegisters() const { return M.getFunction("__ascc_store_register"); }
  const llvm::DataLayout &sizes() const { return M.getDataLayout(); }
  /// The bits of a value that fits one word; else 0.
  unsigned bitsOf(llvm::Type &T) const;

private:
  class Decoder;

  llvm::Module &M;
  Algebra &Terms;
  llvm::BumpPtrAllocator Arena;
  llvm::DenseMap<const llvm::Function *, std::unique_ptr<FunctionCode>> Decoded;
  llvm::DenseMap<const llvm::Function *, const char *> Names;
  std::vector<const llvm::GlobalValue *> Globals;
  llvm::DenseMap<const llvm::GlobalValue *, int64_t> GlobalIndex;
  llvm::DenseMap<const llvm::GlobalValue *, int64_t> OnChip;
  /// The functions whose code has the address of an on-chip variable in it.
  llvm::SetVector<const llvm::Function *> Placed;
  const llvm::Function *Decoding = nullptr;
};

/// A constant's bits, as terms keep them: a bool is 0 or 1, and any other value
/// is sign-extended.
inline int64_t canonical(int64_t Value, unsigned Bits) {
  return Bits == 1 ? Value & 1 : llvm::SignExtend64(Value, Bits);
}

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_PROGRAM_PROGRAM_H
