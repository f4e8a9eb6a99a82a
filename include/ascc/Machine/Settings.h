//===- Settings.h - The values of the settings of a core --------*- C++ -*-===//

#ifndef ASCC_MACHINE_SETTINGS_H
#define ASCC_MACHINE_SETTINGS_H

#include "ascc/ABI/Operations.h"
#include <array>
#include <cstddef>

namespace ascc {

using abi::Setting;

inline constexpr size_t SettingInstances[] = {
#define SETTING(Name, Instances) Instances,
#include "ascc/ABI/Settings.def"
};

/// Where each setting's instances start among all, and then where they end.
inline constexpr auto SettingOffsets = [] {
  std::array<size_t, std::size(SettingInstances) + 1> Offsets = {};
  for (size_t N = 0; N < std::size(SettingInstances); ++N)
    Offsets[N + 1] = Offsets[N] + SettingInstances[N];
  return Offsets;
}();

template <typename Word> class SettingValues {
public:
  SettingValues() {
    for (Setting Count : {Setting::InnerLoopCount, Setting::OuterLoopCount})
      for (size_t Route = 0; Route < SettingInstances[size_t(Count)]; ++Route)
        at(Count, Route) = Word(1);
  }

  Word &at(Setting Which, size_t Instance = 0) {
    return Values[SettingOffsets[size_t(Which)] + Instance];
  }

  bool operator==(const SettingValues &Other) const {
    return Values == Other.Values;
  }

private:
  std::array<Word, SettingOffsets.back()> Values = {};
};

} // namespace ascc

#endif // ASCC_MACHINE_SETTINGS_H
