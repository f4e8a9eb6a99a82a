//===- Names.h - What the writer and the reader agree on --------*- C++ -*-===//

#ifndef ASCC_LIB_SARIF_NAMES_H
#define ASCC_LIB_SARIF_NAMES_H

#include "ascc/Sarif/Sarif.h"
#include <nlohmann/json.hpp>

namespace ascc::sarif {

using Json = nlohmann::json;

inline constexpr std::string_view FileScheme = "file://";

inline std::string ruleIdOf(std::optional<Rule> Broken) {
  return Broken ? concat("ascc-", infoOf(*Broken).Name) : "clang";
}

NLOHMANN_JSON_SERIALIZE_ENUM(ResultLevel, {{ResultLevel::Remark, "note"},
                                           {ResultLevel::Warning, "warning"},
                                           {ResultLevel::Error, "error"}})

} // namespace ascc::sarif

#endif // ASCC_LIB_SARIF_NAMES_H
