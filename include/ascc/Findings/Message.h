//===- Message.h - What a report says, as data ------------------*- C++ -*-===//
//
// A message is a row of a table in Messages/, with a value for each field:
//
//   ASCC_ERROR(FieldRange, OddCount, "{operand} is {count}, which is odd");
//   report({Where, msg::OddCount(ApiParameter{"count"}, Count)});
//
// A format names its fields in braces:
//
//   {api}             the API that is called at the finding's place; no value
//   {field}           a number, a text or another message as it is; "UB",
//                     "PIPE_V", "half", "cube core" or "dav-2201"; an
//                     ApiParameter as "'dst' of Add"
//   {field:name}      an ApiParameter as "'dst'", and a Pipe as "MTE2"
//   {field:#byte}     "1 byte" or "2 bytes"
//   {field:one|two}   the choice that a number or a bool picks, from 0; a
//                     choice may have fields of its own
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_FINDINGS_MESSAGE_H
#define ASCC_FINDINGS_MESSAGE_H

#include "ascc/Findings/Rule.h"
#include "ascc/Target/Products.h"
#include <memory>
#include <variant>
#include <vector>

namespace ascc {

/// A parameter of the API that is called. A plain load or store has no name.
struct ApiParameter {
  std::string Name;
};

struct Message;

/// The value of one field of a message.
struct FieldValue {
  template <std::integral Integer>
  FieldValue(Integer Number) : Value(int64_t(Number)) {}
  FieldValue(std::string Text) : Value(std::move(Text)) {}
  FieldValue(std::string_view Text) : Value(std::string(Text)) {}
  FieldValue(const char *Text) : Value(std::string(Text)) {}
  FieldValue(ApiParameter Named) : Value(std::move(Named)) {}
  FieldValue(Memory M) : Value(M) {}
  FieldValue(Pipe P) : Value(P) {}
  FieldValue(ElementType T) : Value(T) {}
  FieldValue(CoreKind Kind) : Value(Kind) {}
  FieldValue(const Product &P) : Value(P.Id) {}
  FieldValue(Message Phrase);

  std::variant<int64_t, std::string, ApiParameter, Memory, Pipe, ElementType,
               CoreKind, ProductId, std::shared_ptr<const Message>>
      Value;
};

/// One row of a table in Messages/.
struct MessageKind {
  std::string_view Id, Format;
};

struct Message {
  /// Says nothing.
  Message() = default;
  Message(const MessageKind &Kind, std::vector<FieldValue> Fields)
      : Kind(&Kind), Fields(std::move(Fields)) {}

  bool empty() const { return !Kind; }
  bool is(const MessageKind &Row) const { return Kind == &Row; }

  /// The value of a field, or null if the message has none of that name.
  const FieldValue *field(std::string_view Name) const;

  const MessageKind *Kind = nullptr;
  /// In the order in which the format first names them.
  std::vector<FieldValue> Fields;
};

/// The message of a broken rule, which has no place yet.
struct Fault {
  Rule Broken;
  Severity Level;
  Message Text;
};

/// The one place where findings become English. Api stands for {api}.
std::string word(const Message &M, std::string_view Api = {});

/// The names of the fields of a format, in order and without 'api'.
constexpr std::vector<std::string_view> fieldsOf(std::string_view Format) {
  std::vector<std::string_view> Names;
  for (size_t Open; (Open = Format.find('{')) != std::string_view::npos;) {
    Format.remove_prefix(Open + 1);
    const std::string_view Name = Format.substr(0, Format.find_first_of(":}"));
    bool IsNew = Name != "api";
    for (std::string_view Known : Names)
      IsNew &= Known != Name;
    if (IsNew)
      Names.push_back(Name);
  }
  return Names;
}

/// A row for a note, for advice, or for a part of another message. Its call is
/// cold, which keeps every path to a report out of the way of a correct kernel.
template <size_t NumFields> struct PhraseKind : MessageKind {
  template <typename... Values>
  [[gnu::cold, gnu::noinline]] Message operator()(Values &&...All) const {
    static_assert(sizeof...(All) == NumFields, "give one value for each field");
    return {*this, {FieldValue(std::forward<Values>(All))...}};
  }
};

/// A row for a broken rule.
template <size_t NumFields> struct FaultKind : PhraseKind<NumFields> {
  template <typename... Values>
  [[gnu::cold, gnu::noinline]] Fault operator()(Values &&...All) const {
    return {Broken, Level,
            PhraseKind<NumFields>::operator()(std::forward<Values>(All)...)};
  }

  Rule Broken;
  Severity Level;
};

} // namespace ascc

#define ASCC_PHRASE(Id, Format)                                                \
  inline constexpr ::ascc::PhraseKind<::ascc::fieldsOf(Format).size()> Id {    \
    {                                                                          \
      #Id, Format                                                              \
    }                                                                          \
  }
#define ASCC_FAULT(Level, Broken, Id, Format)                                  \
  inline constexpr ::ascc::FaultKind<::ascc::fieldsOf(Format).size()> Id {     \
    {{#Id, Format}}, ::ascc::Rule::Broken, ::ascc::Severity::Level             \
  }
#define ASCC_ERROR(Broken, Id, Format) ASCC_FAULT(Error, Broken, Id, Format)
#define ASCC_WARNING(Broken, Id, Format) ASCC_FAULT(Warning, Broken, Id, Format)

#endif // ASCC_FINDINGS_MESSAGE_H
