//===- BuildFiles.cpp - What a project's build files say ------------------===//

#include "BuildFiles.h"
#include "ascc/Machine/Target.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;
using Strings = std::vector<std::string>;

static constexpr StringRef NoAutoSync = "--cce-auto-sync=off";

/// Gives each variable the first value that it is set to: its default.
static void expandVariables(std::vector<Strings> &Commands) {
  StringMap<std::string> Values;
  for (Strings &Command : Commands) {
    for (std::string &Word : Command) {
      auto [Before, Rest] = StringRef(Word).split("${");
      auto [Name, After] = Rest.split('}');
      if (auto Known = Values.find(Name); Known != Values.end())
        Word = (Before + Known->second + After).str();
    }
    if (Command[0] == "set" &&
        (Command.size() == 3 || (Command.size() > 3 && Command[3] == "CACHE")))
      Values.try_emplace(Command[1], Command[2]);
  }
}

/// Each command of a CMake file: its name, then its arguments.
static std::vector<Strings> commandsOf(const Twine &Path) {
  const std::string Text = contentsOf(Path);
  std::vector<Strings> All(1);
  std::string Word;
  int Depth = 0;
  bool IsQuoted = false, IsComment = false;
  for (char C : Text) {
    IsComment = C != '\n' && (IsComment || (C == '#' && !IsQuoted));
    if (IsComment)
      continue;
    IsQuoted ^= C == '"';
    if (!isSpace(C) && !StringRef("\"();").contains(C))
      Word += C;
    else if (!Word.empty())
      All.back().push_back(std::exchange(Word, ""));
    if (!IsQuoted && C == '(')
      ++Depth;
    if (!IsQuoted && C == ')' && --Depth == 0)
      All.emplace_back();
  }
  erase_if(All, [](const Strings &Command) { return Command.empty(); });
  expandVariables(All);
  return All;
}

static void takeFlag(StringRef Flag, Strings &Flags) {
  // In a generator expression.
  if (Flag.starts_with("$<"))
    Flag = Flag.rsplit(">:").second;
  Flag = Flag.rtrim('>');
  auto IsThis = [&](auto &Info) { return Flag == StringRef(Info.DriverFlag); };
  if (!Flag.contains('$') && Flag != "--sanitizer" &&
      (Flag.starts_with("-D") || any_of(AllTargetFlags, IsThis)))
    Flags.push_back(Flag.str());
}

/// The arguments that follow a keyword, up to the next.
static ArrayRef<std::string> valuesOf(const Strings &Command,
                                      StringRef Keyword) {
  auto At = find_if(Command, [&](StringRef Word) {
    return Word == Keyword || (Word.consume_back("S") && Word == Keyword);
  });
  auto IsKeyword = [](StringRef Word) {
    return all_of(Word, [](char C) { return isUpper(C) || C == '_'; }) &&
           Word.contains('_');
  };
  return ArrayRef(Command)
      .drop_front(At - Command.begin() + (At != Command.end()))
      .take_until(
          [&](StringRef Word) { return IsKeyword(Word) || Word == "OPTIONS"; });
}

static void readCommand(const Strings &Command, StringRef Operator,
                        StringRef Soc, BuildSettings &Into) {
  StringRef Name = Command.front();
  bool NamesOperator = Name == "add_ops_compile_options" ||
                       Name == "npu_op_kernel_options" ||
                       Name == "npu_op_kernel_sources";
  if (NamesOperator
          ? !is_contained(Command, Operator) && !is_contained(Command, "ALL")
          : Name != "add_kernel_sources")
    return;
  ArrayRef<std::string> Units = valuesOf(Command, "COMPUTE_UNIT");
  if (!Units.empty() && none_of(Units, [&](StringRef Unit) {
        return Unit.starts_with_insensitive(Soc) || Unit.starts_with("$");
      }))
    return;
  for (const std::string &Source : valuesOf(Command, "KERNEL_SRC"))
    Into.Source = Source;
  for (const std::string &Source : valuesOf(Command, "KERNEL_FILE")) {
    Into.Source = Source;
    for (const std::string &Folder : valuesOf(Command, "KERNEL_DIR"))
      Into.Source.insert(0, Folder + "/");
  }
  for (StringRef Value : valuesOf(Command, "AUTO_SYNC"))
    if (Value.equals_insensitive("false"))
      Into.Flags.push_back(NoAutoSync.str());
  for (StringRef Option : valuesOf(Command, "OPTIONS"))
    takeFlag(Option, Into.Flags);
}

/// The vendor's repositories keep the settings of all operators in one list.
static void readSharedList(StringRef Folder, StringRef Operator, StringRef Soc,
                           Strings &Flags) {
  std::string Text;
  for (; Text.empty() && !Folder.empty();
       Folder = sys::path::parent_path(Folder))
    Text = contentsOf(Folder +
                      "/scripts/kernel/binary_config/ascendc_config.json");
  std::optional<json::Value> List = expectedToOptional(json::parse(Text));
  if (!List || !List->getAsArray())
    return;
  for (const json::Value &Item : *List->getAsArray()) {
    const json::Object *Entry = Item.getAsObject();
    if (!Entry || Entry->getString("name") != Operator)
      continue;
    if (const json::Array *Units = Entry->getArray("compute_units");
        Units && !is_contained(*Units, json::Value(Soc)))
      continue;
    if (Entry->getBoolean("auto_sync") == false)
      Flags.push_back(NoAutoSync.str());
    if (const json::Object *Options = Entry->getObject("compile_options");
        Options && Options->getArray(Soc))
      for (const json::Value &Option : *Options->getArray(Soc))
        takeFlag(Option.getAsString().value_or(""), Flags);
  }
}

BuildSettings project::readOperatorSettings(StringRef Folder,
                                            StringRef Operator, StringRef Soc) {
  BuildSettings Found;
  for (StringRef Part : {"", "/op_kernel", "/op_host"})
    for (const Strings &Command : commandsOf(Folder + Part + "/CMakeLists.txt"))
      readCommand(Command, Operator, Soc, Found);
  readSharedList(Folder, Operator, Soc, Found.Flags);
  return Found;
}

Strings project::readProgramFlags(StringRef File) {
  StringRef Folder = sys::path::parent_path(File);
  for (int Level = 0; Level < 2 && !sys::fs::exists(Folder + "/CMakeLists.txt");
       ++Level)
    Folder = sys::path::parent_path(Folder);
  const std::vector<Strings> All = commandsOf(Folder + "/CMakeLists.txt");
  StringRef Target;
  for (const Strings &Command : All)
    if (is_contained({"add_executable", "add_library"}, Command[0]) &&
        any_of(drop_begin(Command), [&](StringRef Source) {
          return sys::path::filename(Source) == sys::path::filename(File);
        }))
      Target = Command[1];

  Strings Flags;
  const Product *Chip = nullptr;
  for (const Strings &Command : All) {
    StringRef Name = Command.front();
    bool Sets = Name == "set" && Command.size() > 2;
    if (Sets && Command[1] == "CMAKE_ASC_ARCHITECTURES" && !Chip)
      Chip = findProduct(Command[2]);
    if (Sets && Command[1] == "CMAKE_ASC_ENABLE_SIMT" && Command[2] == "ON")
      Flags.emplace_back("--enable-simt");

    const bool Defines = Name.ends_with("_definitions");
    const bool HasTarget = !Name.starts_with("add_") && Command.size() > 1;
    if ((!Defines && !Name.ends_with("compile_options")) ||
        (HasTarget && !Target.empty() && Command[1] != Target))
      continue;
    for (StringRef Word : drop_begin(Command, 1 + HasTarget)) {
      if (is_contained({"PRIVATE", "PUBLIC", "INTERFACE"}, Word))
        continue;
      takeFlag(Defines && isAlpha(Word[0]) ? "-D" + Word.str() : Word.str(),
               Flags);
      if (!Chip)
        Chip = findProduct(Word.split("--npu-arch=").second.rtrim('>'));
    }
  }
  if (Chip)
    Flags.push_back("--npu-arch=" + std::string(Chip->Name));
  return Flags;
}

bool project::buildsOperator(StringRef Folder) {
  return StringRef(contentsOf(Folder + "/CMakeLists.txt"))
      .contains("npu_op_kernel_");
}
