//===- LspRewriter.cpp - Which messages are changed, and how --------------===//

#include "LspRewriter.h"
#include "Descriptions.h"
#include "Documents.h"
#include "JsonFields.h"
#include "Transport.h"
#include "ascc/Support/Text.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace ascc;
using namespace ascc::editor;
using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

/// Starts the id of the question that goes before a hover.
static constexpr StringRef SymbolQuery = "ascc-symbol:";

static LspRewriter::Replacement only(Object &Message) {
  return std::vector<Value>(1, std::move(Message));
}

/// A header that has just got its first kernel code has to start afresh.
static LspRewriter::Replacement reopenIfKernel(Object &Message, StringRef Uri,
                                               StringRef Text) {
  std::string Path = pathOf(Uri);
  if (!isHeader(Path) || documents().isAscend(Path) ||
      !llvm::json::isUTF8(Text) || !looksLikeKernelCode(Path, Text))
    return std::nullopt;
  documents().open(Path, Text);
  Object Document{
      {"uri", Uri.str()}, {"languageId", "cpp"}, {"text", Text.str()}};
  if (Value *Version = valueAt(Message, {"params", "textDocument", "version"}))
    Document["version"] = *Version;
  auto Notify = [&](StringRef Method) -> Value {
    return notification(Method, Object{{"textDocument", Object(Document)}});
  };
  return std::vector{Notify("textDocument/didClose"),
                     Notify("textDocument/didOpen")};
}

LspRewriter::Replacement LspRewriter::fromEditor(Object &Message) {
  StringRef Method = textAt(Message, {"method"});
  StringRef Uri = textAt(Message, {"params", "textDocument", "uri"});
  std::string Path = pathOf(Uri);
  if (!Method.consume_front("textDocument/") || Path.empty())
    return std::nullopt;

  if (Method == "didOpen")
    documents().open(Path, textAt(Message, {"params", "textDocument", "text"}));
  if (Method == "didSave")
    if (auto File = llvm::MemoryBuffer::getFile(Path))
      return reopenIfKernel(Message, Uri, (*File)->getBuffer());
  if (auto Changes = objectsOf(arrayAt(Message, {"params", "contentChanges"}));
      !Changes.empty() && !Changes.back()->get("range"))
    return reopenIfKernel(Message, Uri, textAt(*Changes.back(), {"text"}));

  Value *Id = Message.get("id");
  if (!Id)
    return std::nullopt;
  std::string Key = keyOf(*Id);
  std::lock_guard Guard(Lock);
  Requests[Key] = {Method.str(), Path};
  if (Array *Diagnostics =
          arrayAt(Message, {"params", "context", "diagnostics"})) {
    Shown.restore(*Diagnostics, Path);
    return only(Message);
  }
  if (Method != "hover")
    return std::nullopt;
  // clangd answers the questions about one file in order.
  Object Query = Message;
  Query["method"] = "textDocument/symbolInfo";
  Query["id"] = SymbolQuery.str() + Key;
  return std::vector<Value>{std::move(Query), std::move(Message)};
}

LspRewriter::Replacement LspRewriter::fromClangd(Object &Message) {
  std::lock_guard Guard(Lock);
  if (!Message.get("method"))
    return rewriteAnswer(Message);
  if (textAt(Message, {"method"}) != "textDocument/publishDiagnostics")
    return std::nullopt;
  std::string Path = pathOf(textAt(Message, {"params", "uri"}));
  Array *Diagnostics = arrayAt(Message, {"params", "diagnostics"});
  if (!Diagnostics || !documents().isAscend(Path))
    return std::nullopt;
  Shown.rewrite(*Diagnostics, Path);
  return only(Message);
}

LspRewriter::Replacement LspRewriter::rewriteAnswer(Object &Message) {
  if (StringRef Key = textAt(Message, {"id"}); Key.consume_front(SymbolQuery)) {
    if (auto Hover = Requests.find(Key); Hover != Requests.end())
      for (Object *Symbol : objectsOf(Message.getArray("result")))
        if (Hover->second.Products.empty())
          Hover->second.Products = describeProducts(*Symbol);
    return std::vector<Value>();
  }

  auto Found = Requests.find(keyOfAnswer(Message));
  if (Found == Requests.end())
    return std::nullopt;
  Request Asked = std::move(Found->second);
  Requests.erase(Found);
  Value *Result = Message.get("result");
  if (!Result || !documents().isAscend(Asked.Path))
    return std::nullopt;

  if (Asked.Method == "codeAction") {
    for (Object *Action : objectsOf(Result->getAsArray()))
      for (Object *Fixed : objectsOf(Action->getArray("diagnostics")))
        liftTag(*Fixed);
    return only(Message);
  }
  if (!describesCode(Asked.Method))
    return std::nullopt;
  rewriteDescription(*Result);
  if (Value *Text = valueAt(Message, {"result", "contents", "value"});
      Text && !Asked.Products.empty())
    *Text = concat(Text->getAsString().value_or(""), "\n\n", Asked.Products);
  return only(Message);
}
