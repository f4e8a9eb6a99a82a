//===- CoreModes.h - Registers that outlast a kernel ------------*- C++ -*-===//

#ifndef ASCC_MACHINE_COREMODES_H
#define ASCC_MACHINE_COREMODES_H

#include "ascc/Findings/Finding.h"
#include <array>

namespace ascc {

enum class CoreMode : uint8_t { Mask, MaskMode, Atomic };
inline constexpr size_t NumCoreModes = 3;

/// What a kernel has done to one of them.
struct ModeSetting {
  bool IsSet = false;
  /// Where it was given a value other than its default, if it still has that.
  const Site *ChangedAt = nullptr;
};

class CoreModes {
public:
  const ModeSetting &operator[](CoreMode M) const { return All[size_t(M)]; }
  void set(CoreMode M, const Site *ChangedAt = nullptr) {
    All[size_t(M)] = {true, ChangedAt};
  }
  void initialise() { All.fill({true, nullptr}); }

private:
  std::array<ModeSetting, NumCoreModes> All = {};
};

} // namespace ascc

#endif // ASCC_MACHINE_COREMODES_H
