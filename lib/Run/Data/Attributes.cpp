//===- Attributes.cpp - The values of attributes --------------------------===//

#include "Data/Attributes.h"
#include "Data/Elements.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

/// Calls a function with an empty value of an attribute's type.
template <size_t Index = 0, typename Function>
static std::optional<AttributeValue> withTypeOf(AttributeKind Kind,
                                                Function Use) {
  if constexpr (Index + 1 < std::variant_size_v<AttributeValue>)
    if (size_t(Kind) != Index)
      return withTypeOf<Index + 1>(Kind, Use);
  std::variant_alternative_t<Index, AttributeValue> Value = {};
  return Use(Value) ? std::optional<AttributeValue>(std::move(Value))
                    : std::nullopt;
}

template <typename T>
static constexpr bool IsList =
    requires(T List) { List.push_back({}); } && !std::is_same_v<T, std::string>;

template <typename T> static bool read(const json::Value &From, T &To) {
  if constexpr (IsList<T>) {
    const json::Array *List = From.getAsArray();
    return all_of(List ? ArrayRef(List->data(), List->size()) : ArrayRef(From),
                  [&](const json::Value &Element) {
                    typename T::value_type Value = {};
                    const bool IsRead = read(Element, Value);
                    To.push_back(Value);
                    return IsRead;
                  });
  } else if constexpr (std::is_same_v<T, std::string>) {
    To = From.getAsString().value_or("");
    return From.getAsString().has_value();
  } else if constexpr (std::is_same_v<T, float>) {
    To = float(From.getAsNumber().value_or(0));
    return From.getAsNumber().has_value();
  } else {
    const std::optional<int64_t> Value =
        From.getAsBoolean() ? *From.getAsBoolean() : From.getAsInteger();
    To = T(Value.value_or(0));
    return Value == To;
  }
}

template <typename T> static constexpr StringRef separatorOf() {
  return IsList<typename T::value_type> ? ";" : ",";
}

template <typename T> static bool parse(StringRef Text, T &To) {
  if constexpr (IsList<T>) {
    return Text.empty() ||
           all_of(split(Text, separatorOf<T>()), [&](StringRef Part) {
             typename T::value_type Value = {};
             const bool IsRead = parse(Part.trim(), Value);
             To.push_back(Value);
             return IsRead;
           });
  } else if constexpr (std::is_same_v<T, std::string>) {
    To = Text;
    return true;
  } else if constexpr (std::is_same_v<T, float>) {
    return !Text.empty() && to_float(Text, To);
  } else if constexpr (std::is_same_v<T, bool>) {
    To = Text.equals_insensitive("true") || Text == "1";
    return To || Text.equals_insensitive("false") || Text == "0";
  } else {
    return to_integer(Text, To, 10);
  }
}

template <typename T> static std::string textOf(const T &Value) {
  if constexpr (IsList<T>) {
    std::vector<std::string> Parts;
    Parts.reserve(Value.size());
    for (const typename T::value_type &Element : Value)
      Parts.push_back(textOf(Element));
    return join(Parts, separatorOf<T>());
  } else if constexpr (std::is_same_v<T, std::string>) {
    return Value;
  } else if constexpr (std::is_same_v<T, bool>) {
    return Value ? "true" : "false";
  } else {
    return show(Value);
  }
}

template <typename T> static json::Value jsonOf(const T &Value) {
  if constexpr (IsList<T>) {
    json::Array List;
    for (const typename T::value_type &Element : Value)
      List.push_back(jsonOf(Element));
    return List;
  } else if constexpr (std::is_same_v<T, std::string>) {
    return json::fixUTF8(Value);
  } else {
    return Value;
  }
}

std::optional<AttributeValue> run::attributeOf(AttributeKind Kind,
                                               const json::Value &Value) {
  return withTypeOf(Kind, [&](auto &To) { return read(Value, To); });
}

std::optional<AttributeValue> run::parseAttribute(AttributeKind Kind,
                                                  StringRef Text) {
  return withTypeOf(Kind, [&](auto &To) { return parse(Text, To); });
}

json::Value run::toJson(const AttributeValue &Value) {
  return std::visit([](const auto &Own) { return jsonOf(Own); }, Value);
}

std::string run::spell(const AttributeValue &Value) {
  return std::visit([](const auto &Own) { return textOf(Own); }, Value);
}

StringRef run::describe(AttributeKind Kind) {
  static constexpr StringRef Names[] = {"true or false",
                                        "an integer",
                                        "a number",
                                        "a text",
                                        "a list of true and false",
                                        "a list of integers",
                                        "a list of numbers",
                                        "lists of integers"};
  return Names[size_t(Kind)];
}
