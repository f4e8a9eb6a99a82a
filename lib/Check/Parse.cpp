//===- Parse.cpp - One run of the compiler --------------------------------===//

#include "ascc/Check/Parse.h"
#include "ascc/Driver/CommandLine.h"
#include "ascc/Driver/Process.h"
#include "ascc/Driver/Toolchain.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Project/Files.h"
#include "ascc/Report/SarifParts.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace ascc::check;
using llvm::StringRef;
namespace json = llvm::json;

/// Follows fields, and the first element of each array on the way.
static const json::Object &inside(const json::Object &Start,
                                  std::initializer_list<StringRef> Fields) {
  static const json::Object Empty;
  const json::Object *At = &Start;
  for (StringRef Field : Fields) {
    const json::Array *List = At->getArray(Field);
    At = List && !List->empty() ? List->front().getAsObject()
                                : At->getObject(Field);
    if (!At)
      return Empty;
  }
  return *At;
}

static Position placeOf(const json::Object &Location) {
  StringRef Uri = inside(Location, {"physicalLocation", "artifactLocation"})
                      .getString("uri")
                      .value_or("");
  Uri.consume_front("file://");
  std::string File;
  for (; !Uri.empty(); Uri = Uri.substr(Uri.front() == '%' ? 3 : 1))
    File += Uri.front() == '%' ? llvm::fromHex(Uri.substr(1, 2))
                               : Uri.take_front().str();
  const json::Object &Region = inside(Location, {"physicalLocation", "region"});
  return {File.empty() ? "" : project::normalised(File),
          Region.getInteger("startLine").value_or(0),
          Region.getInteger("startColumn").value_or(0)};
}

static std::string messageOf(const json::Object &Holder) {
  return inside(Holder, {"message"}).getString("text").value_or("").str();
}

Diagnostic::Diagnostic(json::Object Result)
    : RuleId(Result.getString("ruleId").value_or("")),
      IsError(Result.getString("level") == "error"),
      IsRemark(Result.getString("level") == "note"),
      Where(placeOf(inside(Result, {"locations"}))), Message(messageOf(Result)),
      Whole(std::move(Result)) {
  if (const json::Array *Related = Whole.getArray("relatedLocations"))
    for (const json::Value &Note : *Related)
      if (const json::Object *Fields = Note.getAsObject())
        Notes.emplace_back(placeOf(*Fields), messageOf(*Fields));
}

std::string Diagnostic::identity() const {
  return concat(RuleId, ":", Where.File, ":", Where.Line, ":", Where.Column);
}

void Diagnostic::addNote(const std::string &File, const std::string &Text) {
  if (json::Array *Related = Whole.getArray("relatedLocations")) {
    json::Object Note = sarif::lineOf(File);
    Note["id"] = Related->size();
    Note["message"] = sarif::textOf(Text);
    Related->push_back(std::move(Note));
  }
  Notes.emplace_back(Position{File}, Text);
}

bool check::lacksHeader(const Diagnostic &D) {
  StringRef Text = D.Message;
  return D.IsError && (Text.contains("' file not found") ||
                       Text.starts_with("the header '"));
}

std::optional<bool> check::isProof(const Diagnostic &D) {
  StringRef Left = StringRef(D.Message).split("; left to run time: ").second;
  return D.IsRemark && !Left.empty() ? std::optional(Left == "nothing")
                                     : std::nullopt;
}

static llvm::Expected<driver::Captured>
runDriver(llvm::ArrayRef<std::string> Flags, unsigned Seconds) {
  static const std::string Root = driver::findRoot();
  // The command has made sure of this at its start.
  static const std::string Clang = llvm::cantFail(driver::findClang());
  llvm::Expected<driver::CommandLine> Parsed =
      driver::CommandLine::parse(Flags);
  if (!Parsed)
    return Parsed.takeError();
  std::vector<std::string> Command = Parsed->forClang(Root);
  Command.insert(Command.begin(), Clang);
  return driver::capture(Command, Seconds);
}

Parse check::runCompiler(const std::string &File,
                         std::vector<std::string> Flags,

                         unsigned Seconds) {
  // Clang's own warnings are the project's business.
  Flags.insert(Flags.begin(),
               {"-fsyntax-only", "-Wno-everything",
                "-fdiagnostics-format=sarif", "-fno-spell-checking",
                "-ferror-limit=100", "-fno-crash-diagnostics", "-Rascc",
                options::spell(options::OPT_summary)});
  Flags.insert(Flags.end(), {"-x", "asc", File});

  Parse Result;
  driver::Captured Run;
  if (llvm::Error Refusal = runDriver(Flags, Seconds).moveInto(Run)) {
    Result.Failure = toString(std::move(Refusal));
    return Result;
  }
  Result.CpuSeconds = Run.CpuSeconds;

  // Clang's own, empty log follows ours.
  StringRef Errors = Run.Errors;
  StringRef Text = Errors.substr(Errors.find("{\n"));
  std::optional<json::Value> Log = llvm::expectedToOptional(
      json::parse(Text.take_front(Text.find("\n}") + 2)));
  std::optional<Summary> Facts =
      llvm::expectedToOptional(json::parse<Summary>(Run.Output));
  const json::Array *Results =
      Log && Log->getAsObject()
          ? inside(*Log->getAsObject(), {"runs"}).getArray("results")
          : nullptr;
  if (Run.WasTooSlow) {
    Result.Failure = concat("the compiler took more than ", Seconds, " s");
  } else if (Run.Status != 0 && Run.Status != 1) {
    Result.Failure = "the compiler crashed";
  } else if (!Results || !Facts) {
    Result.Failure =
        concat("the compiler failed: ", Errors.ltrim().split('\n').first);
  } else {
    Result.Facts = std::move(*Facts);
    for (const json::Value &One : *Results)
      if (One.getAsObject())
        Result.Diagnostics.emplace_back(*One.getAsObject());
  }
  return Result;
}
