//===- CMakeScript.cpp - What CMake files would do ------------------------===//

#include "CMakeScript.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SaveAndRestore.h"
#include <fnmatch.h>

using namespace ascc;
using namespace ascc::project;
using namespace ascc::project::cmake;
using namespace llvm;

static constexpr unsigned MaxDepth = 100, MaxSteps = 100000;
static constexpr size_t MaxValue = 1 << 16;

std::optional<bool> cmake::truthOf(StringRef Constant) {
  const std::string Text = Constant.upper();
  if (int64_t Number = 0; to_integer(Text, Number))
    return Number != 0;
  if (is_contained({"ON", "YES", "TRUE", "Y"}, Text))
    return true;
  if (is_contained({"OFF", "NO", "FALSE", "N"}, Text))
    return false;
  return std::nullopt;
}

static void appendList(std::vector<std::string> &To, StringRef List) {
  for (StringRef Element : split(List, ';'))
    if (!Element.empty())
      To.push_back(Element.str());
}

std::optional<std::string> Script::valueOf(StringRef Variable) const {
  for (const StringMap<std::string> &Scope : reverse(Scopes))
    if (auto Found = Scope.find(Variable); Found != Scope.end())
      return Found->second;
  if (Variable.starts_with("CMAKE_") && Variable.contains("_FLAGS"))
    return "";
  return std::nullopt;
}

std::string Script::expand(const Argument &Written) const {
  if (Written.Is == Argument::Bracket)
    return Written.Text;
  std::string Text;
  SmallVector<size_t> Open;
  for (StringRef Rest = Written.Text; !Rest.empty();) {
    if (Rest.consume_front("\\\n") || Rest.consume_front("\\\r\n"))
      continue;
    if (Rest.starts_with("${"))
      Open.push_back(Text.size());
    const bool IsEscaped = Rest.size() > 1 && Rest.consume_front("\\");
    const char C = Rest.front();
    Rest = Rest.drop_front();
    Text += IsEscaped && isAlpha(C) ? ' ' : C;
    if (C != '}' || IsEscaped || Open.empty())
      continue;
    const size_t Begin = Open.pop_back_val();
    if (auto Value = valueOf(StringRef(Text).drop_back().substr(Begin + 2));
        Value && Text.size() + Value->size() < MaxValue)
      Text.replace(Begin, Text.size(), *Value);
  }
  return Text;
}

Script::Strings Script::expand(const Invocation &Call) const {
  Strings All;
  for (const Argument &Written : Call.Arguments)
    appendList(All, expand(Written));
  return All;
}

bool Script::isConstant(const Invocation &Call) const {
  return all_of(Call.Arguments, [&](const Argument &Written) {
    return all_of(drop_begin(split(Written.Text, '$')),
                  [&](StringRef Reference) {
                    return Reference.consume_front("{") &&
                           Constants.contains(Reference.split('}').first);
                  });
  });
}

void Script::markConstant(StringRef Variable, bool IsConstant) {
  if (IsConstant)
    Constants.insert(Variable);
  else
    Constants.erase(Variable);
}

void Script::set(const Invocation &Call, ArrayRef<std::string> Arguments) {
  const std::string &Name = Arguments.consume_front();
  const std::string Reference = "${" + Name + "}";
  ArrayRef<std::string> Values = Arguments.take_until(
      [](StringRef Word) { return Word == "CACHE" || Word == "PARENT_SCOPE"; });
  const bool Extends = any_of(Call.Arguments, [&](const Argument &A) {
    return StringRef(A.Text).contains(Reference);
  });
  const bool IsDefault =
      is_contained(Arguments, "CACHE") && Arguments.back() != "FORCE";
  markConstant(Name, !Conditions && !is_contained(Arguments, "CACHE") &&
                         isConstant(Call));
  if (!valueOf(Name).value_or("").empty() && !Extends &&
      (IsDefault || Conditions))
    return;
  std::string Value = join(Values, ";");
  if (size_t At = Value.find(Reference); At != std::string::npos)
    Value.erase(At, Reference.size());
  if ((IsDefault || Conditions) && !IsUnderGuard && productNamed(Value)) {
    Choice.addDefault(Name, Value);
    Value = Reference;
  }
  if (IsUnderGuard)
    SetByProduct.insert(Name);
  const bool IsForCaller =
      Scopes.size() > 1 && is_contained(Arguments, "PARENT_SCOPE");
  Scopes.end()[IsForCaller ? -2 : -1][Name] = std::move(Value);
}

/// Does 'list(APPEND NAME ...)', 'string(APPEND NAME ...)' and their relatives.
void Script::edit(ArrayRef<std::string> Arguments, StringRef Separator) {
  if (Arguments.size() < 3)
    return;
  const StringRef Action = Arguments[0], Name = Arguments[1];
  const std::string Old = valueOf(Name).value_or("");
  const std::string New = join(Arguments.drop_front(2), Separator);
  if (Action == "TOLOWER" || Action == "TOUPPER") {
    // Here the text comes first, and an open variable has to stay as it is.
    Scopes.back()[New] = Name.contains('$')    ? Name.str()
                         : Action == "TOLOWER" ? Name.lower()
                                               : Name.upper();
  } else if (Old.size() + New.size() >= MaxValue) {
    Scopes.back()[Name] = concat("${", Name, "}");
  } else if (Action == "APPEND") {
    Scopes.back()[Name] = concat(Old, Separator, New);
  } else if (Action == "PREPEND") {
    Scopes.back()[Name] = concat(New, Separator, Old);
  } else if (Action == "INSERT") {
    Scopes.back()[Name] = concat(Old, ";", StringRef(New).split(';').second);
  } else if (Action == "REMOVE_ITEM" && !Conditions) {
    Strings Kept;
    appendList(Kept, Old);
    erase_if(Kept, [&](const std::string &Item) {
      return is_contained(Arguments.drop_front(2), Item);
    });
    Scopes.back()[Name] = join(Kept, ";");
  }
}

/// Does 'cmake_parse_arguments(PREFIX options single multiple ...)'.
void Script::parseArguments(const Invocation &Call) {
  ArrayRef<Argument> Rest = Call.Arguments;
  Strings Keywords, Given;
  if (Rest.size() > 2 && Rest[0].Text == "PARSE_ARGV") {
    appendList(Given, valueOf("ARGN").value_or(""));
    Rest = Rest.drop_front(2);
  }
  const std::string Prefix = expand(Rest.consume_front()) + "_";
  for (auto [Index, Written] : enumerate(Rest))
    appendList(Index < 3 ? Keywords : Given, expand(Written));
  std::string Current = Keywords.emplace_back("UNPARSED_ARGUMENTS");
  for (const std::string &Keyword : Keywords)
    Scopes.back()[Prefix + Keyword] = "";
  for (const std::string &Word : Given) {
    if (is_contained(Keywords, Word))
      Current = Word;
    else if (std::string &List = Scopes.back()[Prefix + Current]; List.empty())
      List = Word;
    else
      List += ";" + Word;
  }
}

/// Does 'file(GLOB NAME patterns)' and 'file(GLOB_RECURSE ...)'.
void Script::listFiles(ArrayRef<std::string> Arguments) {
  if (Arguments.size() < 3 || !StringRef(Arguments[0]).starts_with("GLOB"))
    return;
  const int Flags = Arguments[0] == "GLOB" ? FNM_PATHNAME : 0;
  StringRef Listed = File;
  const auto *Relative = find(Arguments, "RELATIVE");
  if (Relative + 1 < Arguments.end())
    Listed.consume_front(normalised(Relative[1]) + "/");
  for (const std::string &Pattern : Arguments.drop_front(2))
    if (fnmatch(resolved(Pattern, Folder).c_str(), File.c_str(), Flags) == 0)
      Scopes.back()[Arguments[1]] = Listed;
}

/// Does 'get_filename_component(NAME path part)'.
void Script::takePathApart(ArrayRef<std::string> Arguments) {
  if (Arguments.size() != 3 || StringRef(Arguments[1]).contains('$'))
    return;
  const StringRef Path = Arguments[1], Name = sys::path::filename(Path);
  Scopes.back()[Arguments[0]] =
      StringSwitch<std::string>(Arguments[2])
          .Cases({"DIRECTORY", "PATH"}, sys::path::parent_path(Path).str())
          .Cases({"ABSOLUTE", "REALPATH"}, resolved(Path, Folder))
          .Case("NAME", Name.str())
          .Case("NAME_WE", Name.split('.').first.str())
          .Case("NAME_WLE", sys::path::stem(Name).str())
          .Default("${" + Arguments[0] + "}");
}

void Script::call(const Function &Callee, const Strings &Arguments,
                  bool AreConstant) {
  if (!Callee.IsMacro)
    Scopes.emplace_back();
  StringMap<std::string> &Scope = Scopes.back();
  for (auto [Name, Value] : zip(Callee.Parameters, Arguments)) {
    Scope[Name] = Value;
    markConstant(Name, AreConstant);
  }
  for (auto [Index, Value] : enumerate(Arguments))
    Scope[concat("ARGV", Index)] = Value;
  Scope["ARGV"] = join(Arguments, ";");
  Scope["ARGN"] = join(drop_begin(Arguments, std::min(Callee.Parameters.size(),
                                                      Arguments.size())),
                       ";");
  const bool IsMacro = Callee.IsMacro;
  const Strings Parameters = Callee.Parameters;
  run(Callee.Body);
  for (const std::string &Name : Parameters)
    Constants.erase(Name);
  if (!IsMacro) {
    Scopes.pop_back();
    IsReturning = false;
  }
}

void Script::include(const Invocation &Call, const Strings &Arguments) {
  // The rest are modules of CMake, or lie in the vendor's toolkit.
  StringRef Name = Arguments.front();
  if (Name.contains('$') || !sys::path::has_extension(Name))
    return;
  const std::string Path = resolved(Name, Folder);
  if (sys::fs::exists(Path)) {
    runFile(Path);
    IsReturning = false;
  } else if (!Conditions && !is_contained(Arguments, "OPTIONAL") &&
             !sys::path::is_absolute(Call.Arguments.front().Text) &&
             !isWithin(Path, *valueOf("CMAKE_BINARY_DIR")) &&
             StringRef(Path).starts_with(*valueOf("CMAKE_SOURCE_DIR"))) {
    Unread.insert(concat(Call.Where, ": it includes '",
                         sys::path::filename(Name), "', which does not exist"));
  }
}

void Script::runCommand(const Invocation &Call) {
  const std::string &Name = Call.Name;
  Strings Arguments = expand(Call);
  // Any command may set a variable that it is given the name of.
  if (Name != "set")
    for (const std::string &Word : Arguments)
      Constants.erase(Word);
  if (auto Own = Functions.find(Name);
      Own != Functions.end() && !IsOpaque(Name)) {
    // Both sides of an 'if' are taken, so a recursion would never end.
    if (Active.insert(Name).second) {
      call(Own->second, Arguments, isConstant(Call));
      Active.erase(Name);
    }
  } else if (Name == "return") {
    IsReturning = IsUnderGuard && !Conditions;
  } else if (Arguments.empty()) {
    return;
  } else if (Name == "set" || Name == "unset") {
    set(Call, Arguments);
  } else if (Name == "option") {
    Scopes.front().try_emplace(
        Arguments[0], Call.Arguments.size() > 2 ? Arguments.back() : "OFF");
  } else if (Name == "list" || Name == "string") {
    edit(Arguments, Name == "list" ? ";" : "");
  } else if (Name == "cmake_parse_arguments") {
    parseArguments(Call);
  } else if (Name == "file") {
    listFiles(Arguments);
  } else if (Name == "get_filename_component") {
    takePathApart(Arguments);
  } else if (Name == "include") {
    include(Call, Arguments);
  } else if (Name == "project") {
    Scopes.back()["PROJECT_NAME"] = Arguments[0];
    Scopes.back()["PROJECT_SOURCE_DIR"] = Folder;
  } else if (Name == "message") {
    IsRefused |= IsUnderGuard && !Conditions && Arguments[0] == "FATAL_ERROR";
  } else {
    for (std::string &Word : Arguments)
      Word = Choice.fillIn(std::move(Word));
    Commands.push_back({Name, std::move(Arguments), Call.Where, Folder});
  }
}

/// The index of the command that ends the block which Code starts with, or of
/// the next branch of its 'if'. The size of Code if there is none.
static size_t endOf(ArrayRef<Invocation> Code, StringRef Kind,
                    bool TakesBranch = false) {
  size_t Open = 1, At = 1;
  for (; At < Code.size(); ++At) {
    StringRef Name = Code[At].Name;
    if (TakesBranch && Open == 1 && (Name == "else" || Name == "elseif"))
      break;
    Open += Name == Kind;
    if (Name.consume_front("end") && Name == Kind && --Open == 0)
      break;
  }
  return At;
}

/// Whole lacks its 'endif'.
void Script::runIf(Block Whole) {
  SaveAndRestore Outer(Conditions);
  SaveAndRestore Guard(IsUnderGuard);
  for (bool IsCertain = true; !Whole.empty();) {
    const Invocation &Head = Whole.front();
    const auto [Holds, IsDueToProduct] =
        Head.Name == "else" ? Outcome{true} : evaluate(Head);
    IsUnderGuard |= IsDueToProduct;
    IsCertain &= Holds.has_value();
    Conditions = Outer.get() + !IsCertain;
    const size_t End = endOf(Whole, "if", /*TakesBranch=*/true);
    if (Holds != false)
      run(Whole.slice(1, End - 1));
    Whole = Holds == true ? Block() : Whole.drop_front(End);
  }
}

void Script::runLoop(const Invocation &Loop, Block Body) {
  const Strings Head = expand(Loop);
  const bool HasConstantItems = isConstant(Loop) &&
                                !is_contained(Head, "LISTS") &&
                                !is_contained(Head, "RANGE");
  if (Head.size() < 2)
    return;
  Strings Items;
  const bool HasKeywords = Head[1] == "IN";
  bool NamesLists = false;
  for (const std::string &Word : drop_begin(Head, 1 + HasKeywords)) {
    if (HasKeywords && (Word == "LISTS" || Word == "ITEMS"))
      NamesLists = Word == "LISTS";
    else
      appendList(Items,
                 NamesLists ? valueOf(Word).value_or("${" + Word + "}") : Word);
  }
  if (Head[1] == "RANGE")
    Items = {"${" + Head[0] + "}"};
  for (const std::string &Item : Items) {
    Scopes.back()[Head[0]] = Item;
    markConstant(Head[0], HasConstantItems);
    run(Body);
  }
}

void Script::run(Block Code) {
  SaveAndRestore Nested(Depth, Depth + 1);
  while (!Code.empty() && !IsReturning && Steps <= MaxSteps) {
    const Invocation &Head = Code.front();
    if (Depth > MaxDepth || ++Steps > MaxSteps) {
      Unread.insert(Head.Where + (Depth > MaxDepth
                                      ? ": this is nested too deeply"
                                      : ": there are too many commands"));
      return;
    }
    if (!is_contained({"if", "foreach", "function", "macro"}, Head.Name)) {
      runCommand(Code.consume_front());
      continue;
    }
    const size_t End = endOf(Code, Head.Name);
    const Block Body = Code.slice(1, End - 1);
    if (End == Code.size()) {
      Unread.insert(concat(Head.Where, ": this has no 'end", Head.Name, "'"));
      return;
    }
    if (Head.Name == "if")
      runIf(Code.take_front(End));
    else if (Head.Name == "foreach")
      runLoop(Head, Body);
    else if (Strings Names = expand(Head); !Names.empty())
      Functions[StringRef(Names[0]).lower()] = {
          {Names.begin() + 1, Names.end()}, Body, Head.Name == "macro"};
    Code = Code.drop_front(End + 1);
  }
}

void Script::runFile(const std::string &Path) {
  if (!Active.insert(Path).second)
    return;
  constexpr StringRef Here = "CMAKE_CURRENT_LIST_DIR";
  std::string Outer =
      std::exchange(Scopes.front()[Here], sys::path::parent_path(Path).str());
  run(Files.emplace_back(parseFile(Path, Unread)));
  Scopes.front()[Here] = std::move(Outer);
  Active.erase(Path);
}

/// A link that leads nowhere counts, so that it is reported.
static std::string listOf(StringRef Folder) {
  std::string Path = concat(Folder, "/CMakeLists.txt");
  return sys::fs::exists(Path) || sys::fs::is_symlink_file(Path) ? Path : "";
}

void Script::addFolder(const std::string &Path) {
  if (listOf(Path).empty())
    return;
  Folder = Scopes.front()["CMAKE_CURRENT_SOURCE_DIR"] = Path;
  const std::string Top =
      Scopes.front().try_emplace("CMAKE_SOURCE_DIR", Path).first->second;
  // Where builds usually are.
  Scopes.front()["CMAKE_BINARY_DIR"] = Scopes.front()["PROJECT_BINARY_DIR"] =
      Top + "/build";
  Scopes.front()["CMAKE_CURRENT_BINARY_DIR"] =
      concat(Top, "/build", StringRef(Path).substr(Top.size()));
  runFile(listOf(Path));
  FoldersLeft += std::exchange(IsReturning, false);
}

void Script::addFoldersDownTo(StringRef Path) {
  constexpr int MaxGap = 2;
  SmallVector<StringRef> Chain;
  for (int Gap = 0; Gap <= MaxGap && !Path.empty();
       Path = sys::path::parent_path(Path)) {
    const std::string List = listOf(Chain.emplace_back(Path));
    Gap = List.empty() ? Gap + 1 : 0;
    if (!List.empty() && any_of(parseFile(List, Unread), [](auto &Call) {
          return Call.Name == "project";
        }))
      break;
  }
  for (StringRef Each : reverse(Chain))
    addFolder(Each.str());
}
