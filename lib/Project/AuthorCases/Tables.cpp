//===- Tables.cpp - Cases in CSV and JSON files ---------------------------===//

#include "Readers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace ascc::project;
using namespace llvm;

static std::optional<std::pair<double, double>>
rangeOf(const json::Value *Value) {
  const json::Array *Ends = Value ? Value->getAsArray() : nullptr;
  if (!Ends || Ends->size() != 2 || !Ends->front().getAsNumber() ||
      Ends->back().getAsNumber() < Ends->front().getAsNumber())
    return std::nullopt;
  return std::pair(*Ends->front().getAsNumber(), *Ends->back().getAsNumber());
}

/// Takes a shape, a list of shapes, or null for a tensor that is left out.
static bool addShapes(const json::Value &Value, AuthorArgument &Tensor) {
  if (const auto Shape = shapeOf(Value)) {
    Tensor.Shapes.push_back(*Shape);
    return true;
  }
  return Value.getAsNull() ||
         (Value.getAsArray() &&
          all_of(*Value.getAsArray(), [&](const json::Value &Element) {
            return shapeOf(Element) && addShapes(Element, Tensor);
          }));
}

static std::vector<std::string> cellsOf(StringRef Line) {
  std::vector<std::string> Cells(1);
  bool IsQuoted = false;
  for (char C : Line.rtrim('\r')) {
    if (C == '"')
      IsQuoted = !IsQuoted;
    else if (C == ',' && !IsQuoted)
      Cells.emplace_back();
    else
      Cells.back() += C;
  }
  return Cells;
}

/// A cell holds a literal of Python. Null if it is more than plain data.
static json::Value parsePython(StringRef Text) {
  // The parser recurses.
  constexpr size_t MaxBrackets = 1000;
  static constexpr std::pair<StringRef, StringRef> InJson[] = {
      {" ", ""},   {",)", "]"},      {"(", "["},       {")", "]"},
      {"'", "\""}, {"None", "null"}, {"True", "true"}, {"False", "false"}};
  std::string Json;
  while (!Text.empty()) {
    const auto *Known = find_if(InJson, [&](const auto &Pair) {
      return Text.consume_front(Pair.first);
    });
    if (Known != std::end(InJson)) {
      Json += Known->second;
    } else {
      Json += Text.front();
      Text = Text.drop_front();
    }
  }
  if (size_t(count(Json, '[') + count(Json, '{')) > MaxBrackets)
    return nullptr;
  return expectedToOptional(json::parse(Json)).value_or(nullptr);
}

static std::optional<AuthorCase> caseOfRow(const StringMap<std::string> &Row) {
  const json::Value Inputs = parsePython(Row.lookup("input_shapes")),
                    Outputs = parsePython(Row.lookup("output_shapes")),
                    Ranges = parsePython(Row.lookup("input_data_ranges")),
                    Formats = parsePython(Row.lookup("input_formats")),
                    Attributes = parsePython(Row.lookup("attributes"));
  if (!Inputs.getAsArray() || !Outputs.getAsArray() ||
      Row.lookup("is_enabled") == "False")
    return std::nullopt;
  AuthorCase Case{.Callee = Row.lookup("op_name"),
                  .NumOutputs = Outputs.getAsArray()->size()};
  for (const json::Value &Shape :
       concat<const json::Value>(*Inputs.getAsArray(), *Outputs.getAsArray()))
    if (!addShapes(Shape, Case.Arguments.emplace_back(
                              AuthorArgument{.IsTensor = true})))
      return std::nullopt;
  if (const json::Array *All = Ranges.getAsArray())
    for (auto [Tensor, Range] : zip(Case.Arguments, *All))
      Tensor.Range = rangeOf(&Range);
  if (const json::Array *All = Formats.getAsArray())
    for (auto [Tensor, Format] : zip(Case.Arguments, *All))
      Tensor.Format = Format.getAsString().value_or("");
  if (const json::Object *All = Attributes.getAsObject())
    for (const auto *Entry : json::sortedElements(*All))
      Case.Arguments.push_back(
          {.Name = Entry->first.str(), .Value = Entry->second});
  return Case;
}

void ascc::project::readCsvCases(StringRef Text, AuthorCases &Into) {
  const auto [Head, Body] = Text.split('\n');
  const std::vector<std::string> Columns = cellsOf(Head);
  for (StringRef Line : split(Body, '\n')) {
    StringMap<std::string> Row;
    for (const auto &[Column, Cell] : zip(Columns, cellsOf(Line)))
      Row[Column] = Cell;
    if (std::optional<AuthorCase> Case = caseOfRow(Row))
      Into.push_back(std::move(*Case));
  }
}

/// Takes the description of one argument, or a list of them for its elements.
static bool addJsonArgument(const json::Value &Description, AuthorCase &Case) {
  const json::Array *List = Description.getAsArray();
  AuthorArgument &Argument = Case.Arguments.emplace_back();
  json::Array Values;
  for (const json::Value &Element :
       List ? ArrayRef(List->data(), List->size()) : ArrayRef(Description)) {
    const json::Object *Fields = Element.getAsObject();
    if (!Fields)
      return false;
    Argument.Name = Fields->getString("name").value_or("");
    const json::Value *Shape = Fields->get("shape"),
                      *Value = Fields->get("range_values");
    if (Shape && !Shape->getAsNull()) {
      Argument.IsTensor = true;
      Argument.Range = rangeOf(Value ? Value : Fields->get("value_range"));
      if (!addShapes(*Shape, Argument))
        return false;
    } else if (Value || (Value = Fields->get("value"))) {
      Values.push_back(*Value);
    }
  }
  if (!Values.empty())
    Argument.Value = List ? std::move(Values) : std::move(Values.front());
  return true;
}

static std::optional<AuthorCase> caseOfObject(const json::Object &Fields) {
  const std::optional<StringRef> Type = Fields.getString("op");
  StringRef Callee = Type.value_or(Fields.getString("aclnn_name").value_or(""));
  Callee.consume_front("aclnn");
  const json::Array *Outputs = Fields.getArray("output_desc");
  AuthorCase Case{.Callee = Callee.str(),
                  .IsThroughAclnn = !Type,
                  .NumOutputs = Outputs ? Outputs->size() : 0};
  for (StringRef Part : {"inputs", "input_desc", "output_desc", "attr"})
    if (const json::Array *List = Fields.getArray(Part))
      for (const json::Value &Description : *List)
        if (!addJsonArgument(Description, Case))
          return std::nullopt;
  if (Case.Arguments.empty() || Fields.getString("expected_error_msg"))
    return std::nullopt;
  return Case;
}

void ascc::project::readJsonCases(const json::Value &List, AuthorCases &Into) {
  if (const json::Array *All = List.getAsArray())
    for (const json::Value &Element : *All)
      if (const json::Object *Fields = Element.getAsObject())
        if (std::optional<AuthorCase> Case = caseOfObject(*Fields))
          Into.push_back(std::move(*Case));
}
