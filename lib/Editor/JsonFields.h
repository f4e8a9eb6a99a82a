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
std::string pathOf(llvm::StringRef Uri);

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_JSONFIELDS_H
