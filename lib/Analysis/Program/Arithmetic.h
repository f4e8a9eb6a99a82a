//===- Arithmetic.h - What IR's instructions compute, on terms --*- C++ -*-===//
//
// A value of 32 or 64 bits that has unknowns in it is taken not to overflow, so
// sums stay linear. Narrower values and all constants wrap exactly.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_PROGRAM_ARITHMETIC_H
#define ASCC_LIB_ANALYSIS_PROGRAM_ARITHMETIC_H

#include "Program.h"
#include "Symbolic/Path.h"

namespace ascc::analysis {

/// The result of an instruction that touches no memory and calls nothing.
Term compute(const Step &S, llvm::ArrayRef<Term> Operands, const Path &On,
             Algebra &Terms, Program &Code);

/// The low bits of a value, read as a number that is not negative.
Term asUnsigned(Term Value, unsigned Bits, Algebra &Terms);

/// The values that a type of this width can have.
Range rangeOfWidth(unsigned Bits);

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_PROGRAM_ARITHMETIC_H
