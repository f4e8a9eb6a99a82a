//===- Attributes.h - The values of attributes ------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_DATA_ATTRIBUTES_H
#define ASCC_LIB_RUN_DATA_ATTRIBUTES_H

#include "ascc/OpHost/Operator.h"
#include "llvm/Support/JSON.h"

namespace ascc::run {

using ophost::AttributeKind;
using ophost::AttributeValue;

/// Nothing if the value is not of that kind.
std::optional<AttributeValue> attributeOf(AttributeKind Kind,
                                          const llvm::json::Value &Value);
llvm::json::Value toJson(const AttributeValue &Value);

/// As --attr takes it: commas in a list, and semicolons between lists.
std::optional<AttributeValue> parseAttribute(AttributeKind Kind,
                                             llvm::StringRef Text);
std::string spell(const AttributeValue &Value);

/// Such as "a list of integers".
llvm::StringRef describe(AttributeKind Kind);

} // namespace ascc::run

#endif // ASCC_LIB_RUN_DATA_ATTRIBUTES_H
