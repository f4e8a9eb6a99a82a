//===- JsonFields.cpp - Looking into a message ----------------------------===//

#include "JsonFields.h"
#include "llvm/Support/FormatVariadic.h"

using namespace ascc;
using namespace ascc::editor;
using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

Value *editor::valueAt(Object &Root, Keys Path) {
  Value *Found = nullptr;
  Object *Within = &Root;
  for (StringRef Key : Path) {
    Found = Within ? Within->get(Key) : nullptr;
    Within = Found ? Found->getAsObject() : nullptr;
  }
  return Found;
}

StringRef editor::textAt(Object &Root, Keys Path) {
  Value *Found = valueAt(Root, Path);
  return Found ? Found->getAsString().value_or("") : "";
}

Array *editor::arrayAt(Object &Root, Keys Path) {
  Value *Found = valueAt(Root, Path);
  return Found ? Found->getAsArray() : nullptr;
}

std::vector<Object *> editor::objectsOf(Array *List) {
  std::vector<Object *> Objects;
  if (List)
    for (Value &Element : *List)
      if (Object *O = Element.getAsObject())
        Objects.push_back(O);
  return Objects;
}

std::string editor::keyOf(const Value &Id) { return llvm::formatv("{0}", Id); }

std::string editor::keyOfAnswer(const Object &Message) {
  const Value *Id = Message.get("id");
  return Id && !Message.get("method") ? keyOf(*Id) : "";
}
