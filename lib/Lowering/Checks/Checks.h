//===- Checks.h - The steps that prepare code for the checks ----*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_CHECKS_CHECKS_H
#define ASCC_LIB_LOWERING_CHECKS_CHECKS_H

#include "Common/RuntimeInterface.h"
#include "llvm/ADT/MapVector.h"

namespace ascc {

// Sites.cpp

/// The sites of a checked function, with the calls that lead there.
class CallChain {
public:
  CallChain(RuntimeInterface &Runtime, llvm::Function &F)
      : Runtime(Runtime), F(F) {}

  /// The site of the call that the function is running for.
  llvm::Value *caller();
  llvm::Value *site(llvm::IRBuilderBase &B, const llvm::Instruction &At,
                    llvm::StringRef Api = {});

private:
  RuntimeInterface &Runtime;
  llvm::Function &F;
};

/// Stores the caller's place before each call from the user's code to the API.
void stampSites(RuntimeInterface &Runtime);

// CheckedCode.cpp

/// Device code is compiled twice, and each launch runs one of the two.
class CheckedCode {
public:
  /// Makes the checked copies of these functions.
  CheckedCode(RuntimeInterface &Runtime, const FunctionSet &Device);

  llvm::Function *copyOf(llvm::Function *F) const { return Copies.lookup(F); }
  /// Has each function that other files or pointers can reach choose a copy.
  void dispatch();

private:
  RuntimeInterface &Runtime;
  llvm::MapVector<llvm::Function *, llvm::Function *> Copies;
};

/// Makes an integer division by zero, or one that overflows, a report.
void checkDivisions(RuntimeInterface &Runtime, llvm::Function &F);

// Accesses.cpp

class ValueFlow;
/// The functions of the API that just load or store for their caller, such as
/// the operators of bfloat16_t, become part of it.
void inlineAccessors(llvm::Function &F);
/// Shows the runtime each load and store that may not be to private memory.
void checkAccesses(RuntimeInterface &Runtime, llvm::Function &F,
                   const ValueFlow &SharedPointers);

// Poison.cpp

/// Marks the arithmetic of the user's own code, before any is inlined there.
void markArithmetic(llvm::Function &F);
/// Makes marked arithmetic hand on never-written data.
void followPoison(RuntimeInterface &Runtime, llvm::Function &F,
                  const ValueFlow &Loaded);

// That leaves calls as marks, so that SIMT code can still be seen through.

/// Takes whether an operand has the pattern, and the site.
inline constexpr llvm::StringRef ComparisonMark = "ascc.compare";
/// Such a call takes a result, and whether an operand has had the pattern. It
/// gives that result, unless never-written data has been loaded.
bool isSpoilMark(const llvm::Value &V);
void expandPoisonMarks(RuntimeInterface &Runtime, llvm::Function &F);

} // namespace ascc

#endif // ASCC_LIB_LOWERING_CHECKS_CHECKS_H
