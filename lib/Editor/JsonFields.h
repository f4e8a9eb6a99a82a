//===- JsonFields.h - Looking into a message --------------------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_JSONFIELDS_H
#define ASCC_LIB_EDITOR_JSONFIELDS_H

#include "llvm/Support/JSON.h"

namespace ascc::editor {

using Keys = std::initializer_list<llvm::StringRef>;

/// Each of these gives null or nothing where a message has another shape.
llvm::json::Value *valueAt(llvm::json::Object &Root, Keys Path);
llvm::StringRef textAt(llvm::json::Object &Root, Keys Path);
llvm::json::Array *arrayAt(llvm::json::Object &Root, Keys Path);
std::vector<llvm::json::Object *> objectsOf(llvm::json::Array *List);

/// A request's id, which may be a number or a string, as a key for a map.
std::string keyOf(const llvm::json::Value &Id);
/// That of the request which a message answers.
std::string keyOfAnswer(const llvm::json::Object &Message);

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_JSONFIELDS_H
