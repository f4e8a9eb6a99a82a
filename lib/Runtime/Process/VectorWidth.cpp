//===- VectorWidth.cpp - Which of the CPU's vectors are used --------------===//

#include "VectorWidth.h"
#include "Options.h"
#include "ascc/ABI/Registers.h"
#include <hwy/targets.h>
#include <mutex>

using namespace ascc;

bool __ascc_has_avx2;

void runtime::chooseVectorWidth() {
#ifdef __x86_64__
  static std::once_flag Once;
  std::call_once(Once, [] {
    auto Allows = [](int Bits) {
      return !options().VectorBits || options().VectorBits >= Bits;
    };
    __ascc_has_avx2 = Allows(256) && __builtin_cpu_supports("avx2");
    // Highway gives better targets the lower bits.
    if (!Allows(512))
      hwy::DisableTargets((Allows(256) ? HWY_AVX2 : HWY_SSE4) - 1);
  });
#endif
}
