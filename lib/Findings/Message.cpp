//===- Message.cpp - Wording a message ------------------------------------===//

#include "ascc/Findings/Message.h"
#include <algorithm>

using namespace ascc;

FieldValue::FieldValue(Message Phrase)
    : Value(std::make_shared<const Message>(std::move(Phrase))) {}

const FieldValue *Message::field(std::string_view Name) const {
  const std::vector<std::string_view> Names =
      fieldsOf(Kind ? Kind->Format : "");
  const auto Found = std::ranges::find(Names, Name);
  return Found == Names.end() ? nullptr : &Fields[Found - Names.begin()];
}

/// Takes from Text what precedes the first End outside of braces, and that End.
static std::string_view takeUntil(std::string_view &Text, char End) {
  size_t Length = 0;
  for (int Depth = 0; Length < Text.size() && (Depth || Text[Length] != End);
       ++Length)
    Depth += (Text[Length] == '{') - (Text[Length] == '}');
  const std::string_view Taken = Text.substr(0, Length);
  Text.remove_prefix(std::min(Length + 1, Text.size()));
  return Taken;
}

namespace {

/// Words one field, in the style that follows its colon.
struct FieldWriter {
  const Message &Whole;
  std::string_view Api, Style;

  std::string expand(std::string_view Format) const {
    std::string Text(takeUntil(Format, '{'));
    while (!Format.empty()) {
      std::string_view Field = takeUntil(Format, '}');
      const std::string_view Name = takeUntil(Field, ':');
      Text += Name == "api" ? std::string(Api)
                            : std::visit(FieldWriter{Whole, Api, Field},
                                         Whole.field(Name)->Value);
      Text += takeUntil(Format, '{');
    }
    return Text;
  }

  std::string operator()(int64_t Number) const {
    if (Style.empty())
      return concat(Number);
    if (Style.front() == '#')
      return counted(Number, Style.substr(1));
    std::string_view Choices = Style;
    for (; Number > 0; --Number)
      takeUntil(Choices, '|');
    return expand(takeUntil(Choices, '|'));
  }
  std::string operator()(const ApiParameter &P) const {
    if (Style == "name")
      return concat("'", P.Name, "'");
    return P.Name.empty() ? concat(Api) : concat("'", P.Name, "' of ", Api);
  }
  std::string operator()(Pipe P) const {
    return concat(Style == "name" ? "" : "PIPE_", nameOf(P));
  }
  std::string operator()(const std::string &Text) const { return Text; }
  std::string operator()(Memory M) const { return concat(infoOf(M).Name); }
  std::string operator()(ElementType T) const {
    return concat(infoOf(T).Spelling);
  }
  std::string operator()(CoreKind Kind) const { return concat(nameOf(Kind)); }
  std::string operator()(ProductId Id) const { return concat(infoOf(Id).Name); }
  std::string operator()(const std::shared_ptr<const Message> &Phrase) const {
    return word(*Phrase, Api);
  }
};

} // namespace

std::string ascc::word(const Message &M, std::string_view Api) {
  return M.empty() ? "" : FieldWriter{M, Api, ""}.expand(M.Kind->Format);
}
