//===- CMakeSyntax.cpp - The grammar of CMake -----------------------------===//

#include "CMakeSyntax.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace ascc::project;
using namespace ascc::project::cmake;
using llvm::StringRef;

namespace {

class Parser {
public:
  Parser(StringRef Path, StringRef Text)
      : Path(Path), Rest(Text), Counted(Text.data()) {}

  /// Returns nothing at the end of the file, and after an error.
  std::optional<Invocation> next();

  std::string Error;

private:
  std::string here();
  void fail(StringRef Why);
  void skipBlanks();
  std::optional<StringRef> takeBracket();
  StringRef takeParenthesis(size_t &Depth);
  StringRef takeQuoted();
  StringRef takeUnquoted();

  StringRef Path, Rest;
  const char *Counted;
  unsigned Line = 1;
};

} // namespace

std::string Parser::here() {
  Line += std::count(std::exchange(Counted, Rest.data()), Rest.data(), '\n');
  return concat(Path, ":", Line);
}

void Parser::fail(StringRef Why) {
  if (Error.empty())
    Error = concat(here(), ": ", Why);
  Rest = Rest.drop_front(Rest.size());
}

/// Takes '[=[...]=]', with any number of equals signs.
std::optional<StringRef> Parser::takeBracket() {
  StringRef Inside = Rest;
  if (!Inside.consume_front("["))
    return std::nullopt;
  StringRef Signs = Inside.take_while([](char C) { return C == '='; });
  if (Inside = Inside.drop_front(Signs.size()); !Inside.consume_front("["))
    return std::nullopt;
  const std::string Close = concat("]", Signs, "]");
  const size_t End = Inside.find(Close);
  if (End == StringRef::npos)
    fail("this bracket is never closed");
  else
    Rest = Inside.drop_front(End + Close.size());
  return Inside.take_front(End).ltrim("\r\n");
}

void Parser::skipBlanks() {
  while ((Rest = Rest.ltrim()).consume_front("#"))
    if (!takeBracket())
      Rest = Rest.drop_until([](char C) { return C == '\n'; });
}

StringRef Parser::takeParenthesis(size_t &Depth) {
  Depth = Rest.front() == '(' ? Depth + 1 : Depth - 1;
  return std::exchange(Rest, Rest.drop_front()).take_front();
}

StringRef Parser::takeQuoted() {
  size_t End = 1;
  while (End < Rest.size() && Rest[End] != '"')
    End += Rest[End] == '\\' ? 2 : 1;
  StringRef Inside = Rest.slice(1, End);
  if (End >= Rest.size())
    fail("this quote is never closed");
  else
    Rest = Rest.drop_front(End + 1);
  return Inside;
}

/// It may have quoted parts, as in -DNAME="a b".
StringRef Parser::takeUnquoted() {
  const char *Begin = Rest.data();
  while (!Rest.empty() && !llvm::isSpace(Rest[0]) &&
         !StringRef("()#").contains(Rest[0])) {
    if (Rest[0] == '"')
      takeQuoted();
    else
      Rest = Rest.substr(Rest[0] == '\\' ? 2 : 1);
  }
  return {Begin, size_t(Rest.data() - Begin)};
}

std::optional<Invocation> Parser::next() {
  skipBlanks();
  if (Rest.empty())
    return std::nullopt;
  StringRef Name =
      Rest.take_while([](char C) { return llvm::isAlnum(C) || C == '_'; });
  Invocation Call{Name.lower(), {}, here()};
  Rest = Rest.drop_front(Name.size()).ltrim(" \t");
  if (Name.empty() || !Rest.consume_front("("))
    fail("expected a command");

  for (size_t Depth = 1; Error.empty();) {
    skipBlanks();
    if (Rest.empty() && Error.empty())
      Error = concat(Call.Where, ": '", Name, "(' is never closed");
    else if (Rest.starts_with("(") || Rest.starts_with(")"))
      Call.Arguments.push_back(
          {Argument::Unquoted, takeParenthesis(Depth).str()});
    else if (std::optional<StringRef> Inside = takeBracket())
      Call.Arguments.push_back({Argument::Bracket, Inside->str()});
    else if (Rest.starts_with("\""))
      Call.Arguments.push_back({Argument::Quoted, takeQuoted().str()});
    else
      Call.Arguments.push_back({Argument::Unquoted, takeUnquoted().str()});
    if (Depth == 0) {
      Call.Arguments.pop_back();
      return Call;
    }
  }
  return std::nullopt;
}

std::vector<Invocation> cmake::parseFile(const std::string &Path,
                                         Problems &Unread) {
  const std::string Text = readText(Path, Unread);
  Parser Reader(Path, Text);
  std::vector<Invocation> All;
  while (std::optional<Invocation> Call = Reader.next())
    All.push_back(std::move(*Call));
  if (!Reader.Error.empty())
    Unread.insert(Reader.Error);
  return All;
}
