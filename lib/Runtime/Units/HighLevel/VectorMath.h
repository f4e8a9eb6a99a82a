//===- VectorMath.h - Loops over doubles, on Highway ------------*- C++ -*-===//
//
// The functions are right for every argument, and far more exact than a float.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_UNITS_HIGHLEVEL_VECTORMATH_H
#define ASCC_LIB_RUNTIME_UNITS_HIGHLEVEL_VECTORMATH_H

#include <cstdint>
#include <span>
#include <valarray>

namespace ascc::runtime {

void widenFloats(std::valarray<double> &Values, const char *Floats);
void narrowToFloats(char *Floats, std::span<const double> Values);

enum class VectorFunction { Exp, Log, Sin, Cos, Tanh, Logistic };

std::valarray<double> mapped(VectorFunction Function,
                             std::valarray<double> Values);

/// Of at most the first Count values.
double sumOf(const std::valarray<double> &Values, size_t Count = SIZE_MAX);
/// Likewise. It is a NaN if any of them is.
double maxOf(const std::valarray<double> &Values, size_t Count = SIZE_MAX);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_HIGHLEVEL_VECTORMATH_H
