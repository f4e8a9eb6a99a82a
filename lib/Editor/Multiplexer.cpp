//===- Multiplexer.cpp - Two servers as one -------------------------------===//

#include "Multiplexer.h"
#include "JsonFields.h"
#include "ascc/Support/Text.h"

using namespace ascc;
using namespace ascc::editor;
using llvm::StringRef;
using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;
using Clock = std::chrono::steady_clock;

static constexpr StringRef Publish = "textDocument/publishDiagnostics";
static constexpr StringRef QuickFix = "quickfix";
/// How long the main server's diagnostics may wait for the analysis. Most
/// analyses take less, so that an edit changes the screen only once.
static constexpr std::chrono::milliseconds Patience{1000};
static constexpr StringRef ServerHasEnded =
    "the analysis has crashed or been killed; restart ascc-clangd";

void Multiplexer::fromEditor(LspMessage &Message) {
  Object &Fields = Message.Fields;
  const StringRef Method = textAt(Fields, {"method"});
  const Value *Id = Fields.get("id");
  sendBytes(To.Main, Message.Bytes);
  if (Method == "initialize" || (!Id && !Method.empty() && Method != "exit")) {
    sendBytes(To.Analysis, Message.Bytes);
  } else if (Id && asksForFixOfFinding(Fields)) {
    SharedRequests[keyOf(*Id)] = {};
    (*valueAt(Fields, {"params", "context"})->getAsObject())["only"] =
        Array{QuickFix};
    sendMessage(To.Analysis, std::move(Fields));
  }
}

void Multiplexer::fromMain(LspMessage &Message) {
  Object &Fields = Message.Fields;
  if (const std::string Key = keyOfAnswer(Fields);
      SharedRequests.contains(Key)) {
    SharedRequests[Key].OfMain = std::move(Fields);
    return answerIfComplete(Key);
  }
  if (textAt(Fields, {"method"}) != Publish)
    return sendBytes(To.Editor, Message.Bytes);

  Object &Publication = *Fields.getObject("params");
  const std::string Uri = textAt(Publication, {"uri"}).str();
  Document &File = Documents[Uri];
  File.IsAnalysed = takePlaceholder(Publication);
  if (!File.IsAnalysed) {
    File.Waiting.reset();
    File.Diagnostics.forgetWhatIsShown();
    return sendBytes(To.Editor, Message.Bytes);
  }
  File.Diagnostics.setMain(std::move(Publication));
  if (!HasAnalysis)
    return endWait(File, ServerHasEnded);
  awaitAnalysis(File, Uri);
  if (File.Diagnostics.hasNewError())
    publish(File.Diagnostics.whileAnalysing());
  else
    publishIfOverdue(Uri);
}

void Multiplexer::fromAnalysis(LspMessage &Message) {
  Object &Fields = Message.Fields;
  if (textAt(Fields, {"method"}) == Publish) {
    Document &File = Documents[textAt(Fields, {"params", "uri"})];
    // After a change to a header, it publishes again with the new preamble.
    if (File.Diagnostics.setFindings(
            std::move(*arrayAt(Fields, {"params", "diagnostics"}))) &&
        File.IsAnalysed && !File.Waiting &&
        File.Diagnostics.isOfVersion(valueAt(Fields, {"params", "version"})))
      publish(File.Diagnostics.complete());
  } else if (const std::string Key = keyOfAnswer(Fields);
             SharedRequests.contains(Key)) {
    SharedRequests[Key].OfAnalysis = std::move(Fields);
    answerIfComplete(Key);
  } else {
    for (auto &[Uri, File] : Documents)
      if (File.Waiting && textAt(Fields, {"id"}) == File.Waiting->Id)
        endWait(File, textAt(Fields, {"error", "message"}));
  }
}

void Multiplexer::analysisHasEnded() {
  HasAnalysis = false;
  for (auto &[Uri, File] : Documents)
    if (File.Waiting)
      endWait(File, ServerHasEnded);
  for (StringRef Key : llvm::to_vector(SharedRequests.keys()))
    answerIfComplete(Key);
}

bool Multiplexer::asksForFixOfFinding(Object &Request) {
  const Array *Kinds = arrayAt(Request, {"params", "context", "only"});
  if (textAt(Request, {"method"}) != "textDocument/codeAction" ||
      (Kinds && !Kinds->empty() && !llvm::is_contained(*Kinds, QuickFix)))
    return false;
  // The editor may spell the URI in another way than clangd.
  for (Object *D :
       objectsOf(arrayAt(Request, {"params", "context", "diagnostics"})))
    for (auto &[Uri, File] : Documents)
      if (File.Diagnostics.hasFinding(textAt(*D, {"message"})))
        return true;
  return false;
}

void Multiplexer::answerIfComplete(StringRef Key) {
  auto &[OfMain, OfAnalysis] = SharedRequests[Key];
  if (!OfMain || (!OfAnalysis && HasAnalysis))
    return;
  Array *Actions = OfMain->getArray("result");
  if (Array *Fixes = OfAnalysis ? OfAnalysis->getArray("result") : nullptr;
      Actions && Fixes)
    Actions->insert(Actions->begin(), Fixes->begin(), Fixes->end());
  sendMessage(To.Editor, std::move(*OfMain));
  SharedRequests.erase(Key);
}

/// clangd publishes nothing for a text that it has just had, so the version of
/// a publication may never come. But it answers a question about a file only
/// after it has published for the edits before it.
void Multiplexer::awaitAnalysis(Document &File, const std::string &Uri) {
  if (File.Waiting) {
    // Or it would analyse an outdated text just to answer.
    sendMessage(To.Analysis, notification("$/cancelRequest",
                                          Object{{"id", File.Waiting->Id}}));
  } else {
    File.Waiting = {Clock::now() + Patience};
    After(Patience, [this, Uri] { publishIfOverdue(Uri); });
  }
  File.Waiting->Id = concat("ascc-analysis:", ++RequestsMade);
  Object Question =
      notification("textDocument/symbolInfo",
                   Object{{"textDocument", Object{{"uri", Uri}}},
                          {"position", Object{{"line", 0}, {"character", 0}}}});
  Question["id"] = File.Waiting->Id;
  sendMessage(To.Analysis, std::move(Question));
}

void Multiplexer::publishIfOverdue(StringRef Uri) {
  Document &File = Documents[Uri];
  if (File.Waiting && Clock::now() >= File.Waiting->Deadline &&
      File.Diagnostics.mayMislead())
    publish(File.Diagnostics.whileAnalysing());
}

void Multiplexer::endWait(Document &File, StringRef Failure) {
  File.Waiting.reset();
  publish(Failure.empty() ? File.Diagnostics.complete()
                          : File.Diagnostics.afterFailure(Failure));
}

void Multiplexer::publish(Object Publication) const {
  sendMessage(To.Editor, notification(Publish, std::move(Publication)));
}
