//===- Sarif.cpp - Diagnostics as SARIF 2.1 -------------------------------===//

#include "ascc/Report/Sarif.h"
#include "ascc/Report/SarifParts.h"
#include "ascc/Support/OutputFile.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Signals.h"

using namespace ascc;
using namespace clang;
using sarif::textOf;
namespace json = llvm::json;

static json::Object artifactOf(SourceLocation Where,
                               const SourceManager &Sources) {
  SmallString<128> Path = Sources.getBufferName(Where);
  Sources.getFileManager().makeAbsolutePath(Path);
  return sarif::artifactOf(Path);
}

/// SARIF counts characters, where Clang counts bytes. A file that is not in
/// UTF-8 is taken to be in GBK.
static unsigned columnOf(SourceLocation Where, const SourceManager &Sources) {
  unsigned Bytes = Sources.getSpellingColumnNumber(Where) - 1;
  StringRef Before(Sources.getCharacterData(Where) - Bytes, Bytes);
  Before.consume_front("\xEF\xBB\xBF");
  bool IsUtf8 = json::isUTF8(Sources.getBufferData(Sources.getFileID(Where)));
  unsigned Column = 1;
  for (size_t At = 0; At < Before.size(); ++Column)
    At += IsUtf8                ? llvm::getNumBytesForUTF8(Before[At])
          : isASCII(Before[At]) ? 1
                                : 2;
  return Column;
}

static json::Object regionOf(SourceLocation Begin, SourceLocation End,
                             const SourceManager &Sources) {
  json::Object Region{{"startLine", Sources.getSpellingLineNumber(Begin)},
                      {"startColumn", columnOf(Begin, Sources)}};
  if (End.isValid()) {
    Region["endLine"] = Sources.getSpellingLineNumber(End);
    Region["endColumn"] = columnOf(End, Sources);
  }
  return Region;
}

static json::Object locationOf(const Diagnostic &Info) {
  if (Info.getLocation().isInvalid() || !Info.hasSourceManager())
    return {};
  const SourceManager &Sources = Info.getSourceManager();
  SourceLocation Where = Sources.getFileLoc(Info.getLocation());
  // A generated tiling struct says which line of op_host it stands for.
  if (PresumedLoc Named = Sources.getPresumedLoc(Where);
      Named.isValid() && Named.getFilename()[0] == '/' &&
      !Sources.getFileEntryForID(Sources.getFileID(Where)))
    return sarif::lineOf(Named.getFilename(), Named.getLine());
  return json::Object{
      {"physicalLocation",
       json::Object{{"artifactLocation", artifactOf(Where, Sources)},
                    {"region", regionOf(Where, {}, Sources)}}}};
}

namespace {

class SarifWriter : public DiagnosticConsumer {
public:
  SarifWriter() = default;
  SarifWriter(std::string Path, DiagnosticsEngine &Engine)
      : Path(std::move(Path)), Next(Engine.getClient()),
        OwnedNext(Engine.takeClient()) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override;
  void EndSourceFile() override;

private:
  std::string Path;
  DiagnosticConsumer *Next = nullptr;
  std::unique_ptr<DiagnosticConsumer> OwnedNext;
  json::Array Results;
};

} // namespace

static json::Array fixesOf(const Diagnostic &Info) {
  json::Array Changes;
  for (const FixItHint &Hint : Info.getFixItHints()) {
    const SourceManager &Sources = Info.getSourceManager();
    CharSourceRange Range =
        Lexer::makeFileCharRange(Hint.RemoveRange, Sources, LangOptions());
    if (Range.isInvalid())
      return {};
    json::Object Replacement{
        {"deletedRegion", regionOf(Range.getBegin(), Range.getEnd(), Sources)},
        {"insertedContent", textOf(Hint.CodeToInsert)}};
    Changes.push_back(json::Object{
        {"artifactLocation", artifactOf(Range.getBegin(), Sources)},
        {"replacements", json::Array{std::move(Replacement)}}});
  }
  return Changes.empty() ? json::Array()
                         : json::Array{json::Object{
                               {"artifactChanges", std::move(Changes)}}};
}

void SarifWriter::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                   const Diagnostic &Info) {
  DiagnosticConsumer::HandleDiagnostic(Level, Info);
  if (Next)
    Next->HandleDiagnostic(Level, Info);
  SmallString<128> Formatted;
  Info.FormatDiagnostic(Formatted);
  StringRef Message = Formatted;
  json::Object Location = locationOf(Info);
  if (Level == DiagnosticsEngine::Note && !Results.empty()) {
    json::Array &Related =
        *Results.back().getAsObject()->getArray("relatedLocations");
    Location["id"] = Related.size();
    Location["message"] = textOf(Message);
    Related.push_back(std::move(Location));
    return;
  }

  std::string Id = "clang";
  for (const RuleInfo &Rule : AllRules)
    if (Message.consume_back(tagOf(Rule.Id)))
      Id = concat("ascc-", Rule.Name);
  Results.push_back(json::Object{
      {"ruleId", Id},
      {"level", Level >= DiagnosticsEngine::Error     ? "error"
                : Level == DiagnosticsEngine::Warning ? "warning"
                                                      : "note"},
      {"message", textOf(Message)},
      {"locations",
       Location.empty() ? json::Array() : json::Array{std::move(Location)}},
      {"relatedLocations", json::Array()},
      {"fixes", fixesOf(Info)}});
}

void SarifWriter::EndSourceFile() {
  if (Next)
    Next->EndSourceFile();
  json::Value Log = json::Object{
      {"version", "2.1.0"},
      {"runs", json::Array{json::Object{{"tool", sarif::tool()},
                                        {"columnKind", "unicodeCodePoints"},
                                        {"results", std::move(Results)}}}}};
  const std::string Text = llvm::formatv("{0:2}\n", Log);
  if (Path.empty()) {
    llvm::errs() << Text;
  } else if (!writeWhole(Path, Text)) {
    // Clang has only one status for failure. Its unfinished outputs have to go.
    llvm::sys::RunInterruptHandlers();
    std::_Exit(WriteFailureStatus);
  }
}

std::unique_ptr<DiagnosticConsumer> ascc::createSarifPrinter() {
  return std::make_unique<SarifWriter>();
}

std::unique_ptr<DiagnosticConsumer>
ascc::createSarifWriter(std::string Path, DiagnosticsEngine &Engine) {
  return std::make_unique<SarifWriter>(std::move(Path), Engine);
}
