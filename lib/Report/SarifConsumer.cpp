//===- SarifConsumer.cpp - Diagnostics as SARIF 2.1 -----------------------===//

#include "ascc/Report/SarifConsumer.h"
#include "ascc/Report/BufferedDiagnostic.h"
#include "ascc/Sarif/Sarif.h"
#include "ascc/Support/OutputFile.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Signals.h"

using namespace ascc;
using namespace clang;

/// SARIF counts characters, where Clang counts bytes. A file that is not in
/// UTF-8 is taken to be in GBK.
static unsigned columnOf(SourceLocation Where, const SourceManager &Sources) {
  unsigned Bytes = Sources.getSpellingColumnNumber(Where) - 1;
  StringRef Before(Sources.getCharacterData(Where) - Bytes, Bytes);
  Before.consume_front("\xEF\xBB\xBF");
  bool IsUtf8 =
      llvm::json::isUTF8(Sources.getBufferData(Sources.getFileID(Where)));
  unsigned Column = 1;
  for (size_t At = 0; At < Before.size(); ++Column)
    At += IsUtf8                ? llvm::getNumBytesForUTF8(Before[At])
          : isASCII(Before[At]) ? 1
                                : 2;
  return Column;
}

static sarif::Position positionOf(SourceLocation Where,
                                  const SourceManager &Sources) {
  return {Sources.getSpellingLineNumber(Where), columnOf(Where, Sources)};
}

static std::string pathOf(SourceLocation Where, const SourceManager &Sources) {
  SmallString<128> Path = Sources.getBufferName(Where);
  Sources.getFileManager().makeAbsolutePath(Path);
  return Path.str().str();
}

static sarif::Location locationOf(const Diagnostic &Info) {
  if (Info.getLocation().isInvalid() || !Info.hasSourceManager())
    return {};
  const SourceManager &Sources = Info.getSourceManager();
  SourceLocation Where = Sources.getFileLoc(Info.getLocation());
  // A generated tiling struct says which line of op_host it stands for.
  if (PresumedLoc Named = Sources.getPresumedLoc(Where);
      Named.isValid() && Named.getFilename()[0] == '/' &&
      !Sources.getFileEntryForID(Sources.getFileID(Where)))
    return {Named.getFilename(), {Named.getLine()}};
  return {pathOf(Where, Sources), positionOf(Where, Sources)};
}

static std::vector<sarif::Replacement> fixOf(const Diagnostic &Info) {
  std::vector<sarif::Replacement> Parts;
  for (const FixItHint &Hint : Info.getFixItHints()) {
    const SourceManager &Sources = Info.getSourceManager();
    CharSourceRange Range =
        Lexer::makeFileCharRange(Hint.RemoveRange, Sources, LangOptions());
    if (Range.isInvalid())
      return {};
    const int64_t Offset = Sources.getFileOffset(Range.getBegin());
    Parts.push_back({{pathOf(Range.getBegin(), Sources),
                      positionOf(Range.getBegin(), Sources),
                      positionOf(Range.getEnd(), Sources)},
                     Hint.CodeToInsert,
                     Offset,
                     Sources.getFileOffset(Range.getEnd()) - Offset});
  }
  return Parts;
}

static sarif::ResultLevel levelOf(DiagnosticsEngine::Level Level) {
  if (Level >= DiagnosticsEngine::Error)
    return sarif::ResultLevel::Error;
  return Level == DiagnosticsEngine::Warning ? sarif::ResultLevel::Warning
                                             : sarif::ResultLevel::Remark;
}

namespace {

class SarifConsumer : public DiagnosticConsumer {
public:
  SarifConsumer() = default;
  SarifConsumer(std::string Path, DiagnosticsEngine &Engine)
      : Path(std::move(Path)), Next(Engine.getClient()),
        OwnedNext(Engine.takeClient()) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override;
  void EndSourceFile() override;

private:
  std::string Path;
  DiagnosticConsumer *Next = nullptr;
  std::unique_ptr<DiagnosticConsumer> OwnedNext;
  std::vector<sarif::Result> Results;
};

} // namespace

void SarifConsumer::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                     const Diagnostic &Info) {
  DiagnosticConsumer::HandleDiagnostic(Level, Info);
  if (Next)
    Next->HandleDiagnostic(Level, Info);
  const BufferedDiagnostic D(Level, Info);
  if (Level == DiagnosticsEngine::Note && !Results.empty())
    Results.back().Notes.push_back({locationOf(Info), D.Text});
  else
    Results.push_back({.Meaning = D.Meaning,
                       .Level = levelOf(Level),
                       .Where = locationOf(Info),
                       .Text = D.Text,
                       .Fix = fixOf(Info)});
}

void SarifConsumer::EndSourceFile() {
  if (Next)
    Next->EndSourceFile();
  const std::string Text = sarif::write(std::exchange(Results, {}));
  if (Path.empty()) {
    llvm::errs() << Text;
  } else if (!writeWhole(Path, Text)) {
    // Clang has only one status for failure. Its unfinished outputs have to go.
    llvm::sys::RunInterruptHandlers();
    std::_Exit(WriteFailureStatus);
  }
}

std::unique_ptr<DiagnosticConsumer> ascc::createSarifPrinter() {
  return std::make_unique<SarifConsumer>();
}

std::unique_ptr<DiagnosticConsumer>
ascc::createSarifWriter(std::string Path, DiagnosticsEngine &Engine) {
  return std::make_unique<SarifConsumer>(std::move(Path), Engine);
}
