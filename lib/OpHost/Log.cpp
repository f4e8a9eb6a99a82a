//===- Log.cpp - The log of host code -------------------------------------===//

#include "Log.h"
#include "op_common/log/log.h"
#include <charconv>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

using namespace ascc;
using namespace ascc::ophost;

static thread_local std::optional<Refusal> FirstError;

std::optional<Refusal> ophost::takeFirstError() {
  return std::exchange(FirstError, std::nullopt);
}

static bool isPrinted(LogLevel Level) {
  auto Setting = [](const char *Name) -> std::string_view {
    const char *Value = std::getenv(Name);
    return Value ? Value : "";
  };
  static const bool Prints = Setting("ASCEND_SLOG_PRINT_TO_STDOUT") == "1";
  static const std::string_view Lowest = Setting("ASCEND_GLOBAL_LOG_LEVEL");
  return Prints && (Lowest.size() == 1 ? int(Level) >= Lowest.front() - '0'
                                       : Level == LogLevel::Error);
}

bool ophost::isWanted(LogLevel Level) {
  return Level == LogLevel::Error || isPrinted(Level);
}

static void record(LogLevel Level, Refusal Entry) {
  Entry.Message.erase(Entry.Message.find_last_not_of(" \n") + 1);
  static constexpr const char *Names[] = {"debug", "info", "warning", "error"};
  if (isPrinted(Level))
    std::printf("%s:%u: %s: %s\n", Entry.File.c_str(), Entry.Line,
                Names[int(Level)], Entry.Message.c_str());
  if (Level == LogLevel::Error && !FirstError)
    FirstError = std::move(Entry);
}

static std::string formatted(const char *Format, va_list Arguments) {
  char Text[1024] = "";
  std::vsnprintf(Text, sizeof(Text), Format, Arguments);
  return Text;
}

void ophost::log(LogLevel Level, const char *File, int Line, const char *Format,
                 ...) {
  va_list Arguments;
  va_start(Arguments, Format);
  record(Level, {formatted(Format, Arguments), File, unsigned(Line)});
  va_end(Arguments);
}

void ophost::logSentence(const char *File, int Line, const char *Sentence,
                         std::initializer_list<LogText> Arguments) {
  constexpr std::string_view Gap = "{}";
  std::string Text = Sentence;
  size_t At = 0;
  for (const LogText &Argument : Arguments) {
    At = std::min(Text.find(Gap, At), Text.size());
    Text.replace(At, Gap.size(), Argument.Text);
    At += Argument.Text.size();
  }
  record(LogLevel::Error, {Text, File, unsigned(Line)});
}

int32_t CheckLogLevel(int32_t, int32_t Level) {
  return isWanted(LogLevel(Level));
}

/// Takes apart a line such as "[a.cpp:12][OPS][f][7] OpName:[Add] too large".
static Refusal parseRecord(std::string_view Text) {
  constexpr std::string_view NameLabel = " OpName:";
  Refusal Entry;
  for (size_t End; Text.starts_with('[') &&
                   (End = Text.find(']')) != std::string_view::npos;) {
    const std::string_view Field = Text.substr(1, End - 1);
    if (const size_t Colon = Field.rfind(':');
        Entry.Line == 0 && Colon != std::string_view::npos &&
        std::from_chars(&Field[Colon] + 1, Field.end(), Entry.Line).ec ==
            std::errc())
      Entry.File = Field.substr(0, Colon);
    Text.remove_prefix(End + 1);
    if (Text.starts_with(NameLabel))
      Text.remove_prefix(NameLabel.size());
  }
  Entry.Message = Text.substr(Text.starts_with(' '));
  return Entry;
}

void DlogRecord(int32_t, int32_t Level, const char *Format, ...) {
  if (Level < int(LogLevel::Debug) || Level > int(LogLevel::Error))
    return;
  va_list Arguments;
  va_start(Arguments, Format);
  record(LogLevel(Level), parseRecord(formatted(Format, Arguments)));
  va_end(Arguments);
}
