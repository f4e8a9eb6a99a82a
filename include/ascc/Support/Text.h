//===- Text.h - Joining pieces of text --------------------------*- C++ -*-===//

#ifndef ASCC_SUPPORT_TEXT_H
#define ASCC_SUPPORT_TEXT_H

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace ascc {

/// Joins strings and integers.
template <typename... Parts> std::string concat(const Parts &...All) {
  std::string Text;
  auto Append = [&Text](const auto &Part) {
    if constexpr (std::is_integral_v<std::decay_t<decltype(Part)>>)
      Text += std::to_string(Part);
    else
      Text += std::string_view(Part);
  };
  (Append(All), ...);
  return Text;
}

/// "1 byte", "2 bytes".
inline std::string counted(int64_t Count, std::string_view Noun) {
  return concat(Count, " ", Noun, Count == 1 ? "" : "s");
}

} // namespace ascc

#endif // ASCC_SUPPORT_TEXT_H
