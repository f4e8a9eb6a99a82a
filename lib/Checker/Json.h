//===- Json.h - JSON that takes any bytes -----------------------*- C++ -*-===//

#ifndef ASCC_LIB_CHECKER_JSON_H
#define ASCC_LIB_CHECKER_JSON_H

#include <nlohmann/json.hpp>

namespace ascc::checker {

using Json = nlohmann::json;

/// A path need not be UTF-8; what is not becomes U+FFFD.
inline std::string dump(const Json &Value, int Indent = -1) {
  return Value.dump(Indent, ' ', /*ensure_ascii=*/false,
                    Json::error_handler_t::replace);
}

} // namespace ascc::checker

#endif // ASCC_LIB_CHECKER_JSON_H
