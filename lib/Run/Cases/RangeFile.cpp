//===- RangeFile.cpp - An operator's ascc-run.json ------------------------===//

#include "Cases/Families.h"
#include <random>

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

namespace {

/// Reads one object of the file. Each step returns false after a problem.
class FamilyReader {
public:
  explicit FamilyReader(const Operator &Op) : Op(Op) {}
  bool read(const json::Value &Value);

  Family Made;
  std::string Problem;

private:
  using EntryReader = bool (FamilyReader::*)(const std::string &Name,
                                             const json::Value &);

  bool fail(const Twine &Text) {
    Problem = Text.str();
    return false;
  }
  bool readList(const json::Value &Value, const Twine &What,
                std::vector<Expression> &Into);
  bool readSection(const json::Object &Fields, StringRef Key, EntryReader Each);
  bool readShape(const std::string &Name, const json::Value &Value);
  bool readValues(const std::string &Name, const json::Value &Value);
  bool readRange(const std::string &Name, const json::Value &Value);
  bool readAttribute(const std::string &Name, const json::Value &Value);
  bool readSize(const std::string &Name, const json::Value &Value);
  ArgumentPattern *findInput(const std::string &Name);
  bool checkComplete();
  bool findStarts();

  const Operator &Op;
  std::set<std::string> Shaped, Valued;
};

} // namespace

bool FamilyReader::readList(const json::Value &Value, const Twine &What,
                            std::vector<Expression> &Into) {
  if (!Value.getAsArray())
    return fail(What + " is not a list");
  for (const json::Value &Element : *Value.getAsArray()) {
    if (const std::optional<double> Constant = Element.getAsNumber()) {
      Into.emplace_back(*Constant);
      continue;
    }
    if (!Element.getAsString())
      return fail(What + " has something other than numbers and expressions");
    Expected<Expression> Parsed = Expression::parse(*Element.getAsString());
    if (!Parsed)
      return fail(toString(Parsed.takeError()));
    for (const std::string &Name : Parsed->names())
      Made.Sizes.try_emplace(Name, Size{.Min = 1});
    Into.push_back(std::move(*Parsed));
  }
  return true;
}

ArgumentPattern *FamilyReader::findInput(const std::string &Name) {
  for (const auto &[P, Pattern] : zip(Op.Inputs, Made.Inputs))
    if (P.Name == Name)
      return &Pattern;
  fail("'" + Name + "' is no input of " + Op.Type);
  return nullptr;
}

bool FamilyReader::readShape(const std::string &Name,
                             const json::Value &Value) {
  const std::string What = "the shape of '" + Name + "'";
  for (const auto &[Index, P, Pattern] :
       enumerate(llvm::concat<const ophost::Parameter>(Op.Inputs, Op.Outputs),
                 llvm::concat<ArgumentPattern>(Made.Inputs, Made.Outputs))) {
    if (P.Name != Name)
      continue;
    Shaped.insert(Name);
    Made.StatesOutputs |= Index >= Op.Inputs.size();
    Pattern.Shapes.clear();
    if (Value.getAsNull() && P.Is == ophost::Presence::Optional)
      return true;
    if (P.Is != ophost::Presence::Dynamic || !Value.getAsArray())
      return readList(Value, What, Pattern.Shapes.emplace_back());
    return all_of(*Value.getAsArray(), [&](const json::Value &Element) {
      return readList(Element, "an element of " + What,
                      Pattern.Shapes.emplace_back());
    });
  }
  return fail("'" + Name + "' is no input or output of " + Op.Type);
}

bool FamilyReader::readValues(const std::string &Name,
                              const json::Value &Value) {
  ArgumentPattern *Input = findInput(Name);
  return Input && readList(Value, "'values' of '" + Name + "'", Input->Values);
}

bool FamilyReader::readRange(const std::string &Name,
                             const json::Value &Value) {
  ArgumentPattern *Input = findInput(Name);
  std::vector<Expression> Ends;
  if (!Input || !readList(Value, "the range of '" + Name + "'", Ends))
    return false;
  if (Ends.size() != 2)
    return fail("the range of '" + Name +
                "' has to be its least and its greatest value");
  Input->Within = {Ends.front(), Ends.back()};
  return true;
}

bool FamilyReader::readAttribute(const std::string &Name,
                                 const json::Value &Value) {
  for (const auto &[Declared, Pattern] : zip(Op.Attributes, Made.Attributes)) {
    if (Declared.Name != Name)
      continue;
    Valued.insert(Name);
    const std::string What = "the attribute '" + Name + "'";
    if (std::optional<AttributeValue> Given =
            attributeOf(Declared.Kind, Value)) {
      Pattern.Value = std::move(*Given);
      return true;
    }
    if (Declared.Kind == AttributeKind::Int && Value.getAsString())
      return readList(json::Array{Value}, What, Pattern.Integers);
    if (Declared.Kind == AttributeKind::ListInt)
      return readList(Value, What, Pattern.Integers);
    return fail(What + " has to be " + describe(Declared.Kind));
  }
  return fail("'" + Name + "' is no attribute of " + Op.Type);
}

bool FamilyReader::readSize(const std::string &Name, const json::Value &Value) {
  const auto Found = Made.Sizes.find(Name);
  if (Found == Made.Sizes.end())
    return fail("nothing uses the size '" + Name + "'");
  Size &S = Found->second;
  const std::map<StringRef, int64_t *> Fields = {
      {"min", &S.Min}, {"max", &S.Max}, {"multiple", &S.Multiple}};
  const json::Object *Given = Value.getAsObject();
  const bool IsRead =
      Given && all_of(*Given, [&](const auto &Entry) {
        const std::optional<int64_t> Limit = Entry.second.getAsInteger();
        const auto Field = Fields.find(Entry.first);
        return Field != Fields.end() && Limit &&
               (*Field->second = *Limit) >= 0 && *Limit <= Size().Max;
      });
  return (IsRead && S.Multiple > 0) ||
         fail("the size '" + Name +
              "' takes 'min', 'max' and 'multiple', each a number up to " +
              Twine(Size().Max));
}

bool FamilyReader::readSection(const json::Object &Fields, StringRef Key,
                               EntryReader Each) {
  const json::Value *Section = Fields.get(Key);
  if (!Section)
    return true;
  if (!Section->getAsObject())
    return fail("'" + Key + "' is not an object");
  return all_of(json::sortedElements(*Section->getAsObject()),
                [&](const auto *Entry) {
                  return (this->*Each)(Entry->first.str(), Entry->second);
                });
}

bool FamilyReader::checkComplete() {
  for (const ophost::Parameter &P : Op.Inputs)
    if (P.Is != ophost::Presence::Optional && !Shaped.contains(P.Name))
      return fail("'shapes' lacks the input '" + P.Name + "'");
  Made.StatesOutputs |= !Op.HasInferShape;
  for (const ophost::Parameter &P : Op.Outputs)
    if (Made.StatesOutputs && !Shaped.contains(P.Name))
      return fail("'shapes' lacks the output '" + P.Name + "'");
  for (const ophost::Attribute &Declared : Op.Attributes)
    if (!Declared.Default && !Valued.contains(Declared.Name))
      return fail("'attributes' lacks '" + Declared.Name +
                  "', which has no default");
  return true;
}

/// Tries random values, small ones first.
bool FamilyReader::findStarts() {
  constexpr int Tries = 20000, TriesPerDoubling = 1000;
  constexpr size_t Wanted = 3;
  std::mt19937_64 Engine(
      0); // NOLINT(bugprone-random-generator-seed): the same cases each time
  for (int Try = 0; Try < Tries && Made.Starts.size() < Wanted; ++Try) {
    NamedNumbers Values;
    for (const auto &[Name, S] : Made.Sizes) {
      const int64_t Room = std::clamp<int64_t>(
          S.Max - S.Min + 1, 1, int64_t{32} << Try / TriesPerDoubling);
      Values[Name] = alignTo(S.Min + Engine() % Room, S.Multiple);
    }
    if (!is_contained(Made.Starts, Values) && Made.caseFor(Values, 0, 0))
      Made.Starts.push_back(std::move(Values));
  }
  return !Made.Starts.empty() ||
         fail("ascc has found no sizes that meet all of it; in place of an "
              "equation, write one side for the other");
}

bool FamilyReader::read(const json::Value &Value) {
  const json::Object *Fields = Value.getAsObject();
  if (!Fields)
    return fail("it has to be an object, or a list of objects");
  static constexpr StringRef Keys[] = {"shapes",     "values", "ranges",
                                       "attributes", "sizes",  "require"};
  for (const auto *Entry : json::sortedElements(*Fields))
    if (!is_contained(Keys, StringRef(Entry->first)))
      return fail("there is no key '" + Entry->first.str() +
                  "'; the keys are " + join(ArrayRef(Keys), ", "));

  Made.Inputs.resize(Op.Inputs.size());
  Made.Outputs.resize(Op.Outputs.size(), {.Shapes = {{}}});
  for (const AttributeValue &Default : emptyCase(Op).Attributes)
    Made.Attributes.push_back({Default});
  if (!readSection(*Fields, "shapes", &FamilyReader::readShape) ||
      !readSection(*Fields, "values", &FamilyReader::readValues) ||
      !readSection(*Fields, "attributes", &FamilyReader::readAttribute))
    return false;
  const std::map<std::string, Size> Used = Made.Sizes;
  const json::Value *Conditions = Fields->get("require");
  if (!readSection(*Fields, "ranges", &FamilyReader::readRange) ||
      (Conditions && !readList(*Conditions, "'require'", Made.Conditions)))
    return false;
  for (const std::string &Name : make_first_range(Made.Sizes))
    if (!Used.contains(Name))
      return fail("no shape, value or attribute has the size '" + Name + "'");
  return readSection(*Fields, "sizes", &FamilyReader::readSize) &&
         checkComplete() && findStarts();
}

std::vector<Family> run::readRangeFile(const std::string &Path,
                                       const Operator &Op,
                                       project::Problems &Unread) {
  const size_t Before = Unread.size();
  const json::Value Root = project::readJson(Path, Unread);
  if (Unread.size() > Before)
    return {};
  const json::Array *List = Root.getAsArray();
  std::vector<Family> All;
  for (const json::Value &Element : List && !List->empty()
                                        ? ArrayRef(List->data(), List->size())
                                        : ArrayRef(Root)) {
    FamilyReader Reader(Op);
    if (!Reader.read(Element)) {
      Unread.insert(Path + ": " + Reader.Problem);
      return {};
    }
    All.push_back(std::move(Reader.Made));
  }
  return All;
}
