//===- Descriptions.cpp - Hovers, completions and signatures --------------===//

#include "Descriptions.h"
#include "Documents.h"
#include "JsonFields.h"
#include "LaunchHelp.h"
#include "ascc/Api/ApiTable.h"
#include "ascc/Frontend/PluginOptions.h"
#include "ascc/Language/Keywords.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"

using namespace ascc;
using namespace ascc::editor;
using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

/// Writes each address space as its keyword. clangd may have broken the line.
static std::string withKeywords(StringRef Text) {
  static const auto *Attribute = new llvm::Regex(
      R"(__attribute__\(\([[:space:]]*address_space\([[:space:]]*([0-9]+)\)\)\))");
  std::string Result;
  for (llvm::SmallVector<StringRef, 2> Match;
       Text.contains("address_space") && Attribute->match(Text, &Match);
       Text = Text.substr(Match[0].end() - Text.begin()))
    Result += concat(
        Text.take_front(Match[0].begin() - Text.begin()),
        respell(concat("__attribute__((address_space(", Match[1], ")))")));
  return Result.append(Text);
}

static void useKeywords(Value &V) {
  if (std::optional<StringRef> Text = V.getAsString())
    V = withKeywords(*Text);
  else if (Array *Elements = V.getAsArray())
    llvm::for_each(*Elements, useKeywords);
  else if (Object *Fields = V.getAsObject())
    for (auto &Field : *Fields)
      useKeywords(Field.second);
}

/// The type of a launch's count of bytes, which users know as size_t.
static constexpr StringRef DynamicBytesType = "ascc::detail::DynamicBytes";

/// Rewrites a signature's label, or the start of one.
static std::string mendLabel(StringRef Label) {
  if (!Label.consume_front(ConfigureFunction))
    return withKeywords(Label);
  bool IsWhole = Label.consume_back(") -> int");
  auto [Before, After] = Label.substr(1).split(DynamicBytesType);
  return concat("<<<", Before, After.empty() ? "" : "size_t", After,
                IsWhole ? ">>>" : "");
}

static void mendSignature(Object &Signature) {
  StringRef Label = textAt(Signature, {"label"});
  for (Object *Parameter : objectsOf(Signature.getArray("parameters"))) {
    // It is either a piece of the label, or offsets into it.
    if (Array *Offsets = Parameter->getArray("label")) {
      for (Value &Offset : *Offsets) {
        StringRef Before = Label.take_front(Offset.getAsInteger().value_or(0));
        Offset = int64_t(mendLabel(Before).size());
      }
    } else if (StringRef Piece = textAt(*Parameter, {"label"});
               Piece.consume_front(DynamicBytesType)) {
      (*Parameter)["label"] = concat("size_t", Piece);
    }
  }
  Signature["label"] = mendLabel(Label);
}

/// Whether a completion names something that only the API's headers may use.
static bool isInternal(Value &Completion) {
  Object *Fields = Completion.getAsObject();
  StringRef Text = Fields ? textAt(*Fields, {"textEdit", "newText"}) : "";
  return Text == ConfigureMacro ||
         llvm::any_of(
             Keys{"ascc::abi::", "ascc::detail::", "__ascc_", "__ASCC_",
                  "ASCC_"},
             [&](StringRef Prefix) { return Text.starts_with(Prefix); });
}

/// The vendor's toolkit divides the API into other headers than ours, so an
/// #include of the one that declares a name may not compile there.
static void dropApiInclude(Object &Completion) {
  Array *Edits = Completion.getArray("additionalTextEdits");
  if (llvm::none_of(objectsOf(Edits), [](Object *Edit) {
        StringRef Text = textAt(*Edit, {"newText"}).trim();
        return Text.consume_front("#include ") &&
               isApiHeader(Text.trim("<>\""));
      }))
    return;
  Completion.erase("additionalTextEdits");
  if (StringRef Label = textAt(Completion, {"label"}); Label.consume_front("•"))
    Completion["label"] = " " + Label.str();
}

std::string editor::describeProducts(Object &Symbol) {
  llvm::SmallString<128> Headers, Declared;
  if (llvm::sys::fs::real_path(findIncludeRoot() + "/ascend", Headers) ||
      llvm::sys::fs::real_path(
          pathOf(textAt(Symbol, {"declarationRange", "uri"})), Declared) ||
      !Declared.starts_with(concat(Headers.str(), "/")))
    return "";
  const StringRef Name = textAt(Symbol, {"name"});
  const StringRef Scope =
      textAt(Symbol, {"containerName"}).split('<').first.rtrim(':');
  const Api *Record = findApi(concat(Scope, Scope.empty() ? "" : "::", Name));
  return Record ? "Products: " + listProducts(Record->Products) : "";
}

bool editor::describesCode(StringRef Method) {
  static constexpr StringRef Methods[] = {
      "completion", "documentSymbol", "hover", "inlayHint", "signatureHelp"};
  return llvm::is_contained(Methods, Method);
}

void editor::rewriteDescription(Value &Result) {
  if (Object *Fields = Result.getAsObject()) {
    for (Object *Signature : objectsOf(Fields->getArray("signatures")))
      mendSignature(*Signature);
    if (Array *Items = Fields->getArray("items")) {
      for (auto Item = Items->begin(); Item != Items->end();)
        Item = isInternal(*Item) ? Items->erase(Item) : Item + 1;
      for (Object *Completion : objectsOf(Items))
        dropApiInclude(*Completion);
    }
  }
  useKeywords(Result);
}
