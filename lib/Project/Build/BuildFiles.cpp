//===- BuildFiles.cpp - What a project's build files say ------------------===//

#include "BuildFiles.h"
#include "ascc/Options/Options.h"
#include "ascc/Project/Project.h"
#include "ascc/Support/Text.h"
#include "ascc/Target/Chips.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;
using cmake::Command;
using Strings = std::vector<std::string>;

static bool namesOperator(StringRef Command) {
  return Command == "add_ops_compile_options" ||
         Command.starts_with("npu_op_kernel_");
}

static bool givesDefinitions(StringRef Command) {
  return Command.ends_with("_definitions");
}

static bool givesFolders(StringRef Command) {
  return Command.ends_with("include_directories");
}

static bool givesFlags(StringRef Command) {
  return !namesOperator(Command) &&
         (givesDefinitions(Command) || givesFolders(Command) ||
          Command.ends_with("compile_options"));
}

/// The vendor's repositories define these themselves.
static bool isKnownCommand(StringRef Command) {
  return namesOperator(Command) || givesFlags(Command) ||
         Command == "add_kernel_sources";
}

BuildFiles::BuildFiles(StringRef File, StringRef Operator,
                       cmake::ProductChoice Choice, Problems &Unread)
    : File(File), OwnFolder(Operator), IsOperator(!Operator.empty()),
      Unread(Unread),
      CMake(File.str(), std::move(Choice), isKnownCommand, Unread) {
  CMake.addFoldersDownTo(sys::path::parent_path(File));
  if (IsOperator)
    CMake.addFolder(concat(Operator, "/op_host"));
  else
    OwnFolder = CMake.valueOf("CMAKE_CURRENT_SOURCE_DIR").value_or("");

  for (const Command &Call : CMake.Commands)
    if (isOwn(Call) && !isKnownCommand(Call.Name))
      for (StringRef Word : Call.Arguments)
        for (StringRef Flag : split(Word, ' '))
          if (isTargetFlag(Flag))
            Unread.insert(concat(Call.Where, ": ascc does not know what '",
                                 Call.Name, "' does with ", Flag));

  // The vendor's repositories keep the settings of all operators in one list.
  for (; !Operator.empty() && SharedListPath.empty();
       Operator = sys::path::parent_path(Operator))
    if (std::string Path = concat(
            Operator, "/scripts/kernel/binary_config/ascendc_config.json");
        sys::fs::exists(Path))
      SharedList = readJson(SharedListPath = Path, Unread);
  if (!SharedList.getAsNull() && !SharedList.getAsArray())
    Unread.insert(SharedListPath + ": it is not a list of operators");
}

bool BuildFiles::isOwn(const Command &Call) const {
  return StringRef(Call.Folder + "/").starts_with(OwnFolder + "/");
}

/// The words of a command line, without generator expressions around them.
static Strings flagsIn(ArrayRef<std::string> Words) {
  Strings All;
  for (StringRef Word : Words) {
    SmallVector<StringRef> Parts;
    SplitString(Word, Parts, " \t\r\n;");
    for (StringRef Flag : Parts) {
      if (Flag.starts_with("$<"))
        Flag = Flag.rsplit(">:").second;
      Flag = Flag.rtrim('>');
      if (Flag.starts_with("\""))
        Flag = Flag.trim('"');
      Flag.consume_front("SHELL:");
      All.push_back(Flag.str());
    }
  }
  return All;
}

void BuildFiles::takeFlags(ArrayRef<std::string> Words, const Command &From,
                           BuildSettings &Into) const {
  Strings Known;
  for (const std::string &Whole : flagsIn(Words)) {
    const StringRef Flag = Whole;
    if (!Flag.contains('$')) {
      Known.push_back(Whole);
      continue;
    }
    // Its value is lost, so the option must not take the next word.
    const bool IsValue =
        !Known.empty() &&
        is_contained({"-D", "-U", "-I", "-iquote", "-isystem", "-include"},
                     StringRef(Known.back()));
    const std::string Option = IsValue ? Known.back() + Whole : Whole;
    if (IsValue)
      Known.pop_back();
    if (Flag.starts_with("--npu-") && Flag.split('=').second.starts_with("${"))
      Known.push_back(concat("--npu-arch=", CMake.Choice.Chip.Name));
    // The folders above have variables for whoever runs CMake to fill in.
    else if (isOwn(From) &&
             any_of(std::array{"$", "-D", "--cce-", "--npu-"},
                    [&](StringRef Start) {
                      return StringRef(Option).starts_with(Start);
                    }))
      Unread.insert(
          concat(From.Where, ": ascc cannot tell what '", Option, "' is"));
  }
  for (const std::string &Problem : Into.take(Known, From.Folder))
    Unread.insert(concat(From.Where, ": ", Problem));
}

/// The arguments that follow a keyword, up to the next.
static ArrayRef<std::string> valuesOf(const Command &Call, StringRef Keyword) {
  auto IsThis = [&](StringRef Word) {
    return Word == Keyword || (Word.consume_back("S") && Word == Keyword);
  };
  auto IsKeyword = [](StringRef Word) {
    return Word == "OPTIONS" || (Word.contains('_') && all_of(Word, [](char C) {
                                   return isUpper(C) || C == '_';
                                 }));
  };
  ArrayRef<std::string> Rest = ArrayRef(Call.Arguments).drop_until(IsThis);
  return Rest.drop_front(!Rest.empty()).take_until(IsKeyword);
}

static bool isSameChip(StringRef One, StringRef Other) {
  const ChipFamily *Family = findChipFamily(One);
  return Family ? Family == findChipFamily(Other)
                : One.equals_insensitive(Other);
}

static bool isUnknown(StringRef Word) { return Word.contains('$'); }

void BuildFiles::readCommand(const Command &Call, StringRef Name, StringRef Soc,
                             BuildSettings &Into) const {
  if (namesOperator(Call.Name)) {
    // In the operator's own folder, a computed name can only be its own.
    ArrayRef<std::string> Head =
        ArrayRef(Call.Arguments).take_until([](StringRef Word) {
          return Word == "OPTIONS" || Word.contains("_UNIT");
        });
    if (!is_contained(Call.Arguments, Name) &&
        !is_contained(Call.Arguments, "ALL") &&
        !(isOwn(Call) && any_of(Head.take_back(), isUnknown)))
      return;
  } else if (Call.Name != "add_kernel_sources" || !isOwn(Call)) {
    return;
  }
  ArrayRef<std::string> Units = valuesOf(Call, "COMPUTE_UNIT");
  if (!Units.empty() && none_of(Units, [&](StringRef Unit) {
        return isSameChip(Unit, Soc) || isUnknown(Unit);
      }))
    return;
  for (const std::string &Source : valuesOf(Call, "KERNEL_SRC"))
    Into.Source = Source;
  for (const std::string &Source : valuesOf(Call, "KERNEL_FILE")) {
    Into.Source = Source;
    for (const std::string &Folder : valuesOf(Call, "KERNEL_DIR"))
      Into.Source.insert(0, Folder + "/");
  }
  for (const std::string &Value : valuesOf(Call, "AUTO_SYNC"))
    takeFlags({isUnknown(Value)                 ? Value
               : cmake::truthOf(Value) == false ? NoAutoSync.str()
                                                : ""},
              Call, Into);
  takeFlags(valuesOf(Call, "OPTIONS"), Call, Into);
}

/// A setting is given once, or for each chip.
static const json::Value *forChip(const json::Value *Setting, StringRef Soc) {
  if (!Setting || !Setting->getAsObject())
    return Setting;
  for (const auto &[Unit, Value] : *Setting->getAsObject())
    if (isSameChip(Unit, Soc))
      return &Value;
  return nullptr;
}

static Strings textsOf(const json::Value *List) {
  Strings All;
  if (List && List->getAsArray())
    for (const json::Value &Item : *List->getAsArray())
      All.emplace_back(Item.getAsString().value_or(""));
  else if (List)
    All.emplace_back(List->getAsString().value_or(""));
  return All;
}

void BuildFiles::readSharedList(StringRef Name, StringRef Soc,
                                BuildSettings &Into) const {
  if (!SharedList.getAsArray())
    return;
  const Command List{.Where = SharedListPath, .Folder = OwnFolder};
  for (const json::Value &Item : *SharedList.getAsArray()) {
    const json::Object *Entry = Item.getAsObject();
    if (!Entry || Entry->getString("name") != Name)
      continue;
    if (const Strings Units = textsOf(Entry->get("compute_units"));
        !Units.empty() &&
        none_of(Units, [&](StringRef Unit) { return isSameChip(Unit, Soc); }))
      continue;
    if (const json::Value *Syncs = forChip(Entry->get("auto_sync"), Soc);
        Syncs && Syncs->getAsBoolean() == false)
      takeFlags({NoAutoSync.str()}, List, Into);
    takeFlags(textsOf(forChip(Entry->get("compile_options"), Soc)), List, Into);
  }
}

BuildSettings BuildFiles::ofOperator(StringRef Name, StringRef Soc) const {
  BuildSettings Found;
  for (const Command &Call : CMake.Commands)
    readCommand(Call, Name, Soc, Found);
  readSharedList(Name, Soc, Found);
  return Found;
}

std::vector<StringRef> BuildFiles::targets() const {
  std::vector<StringRef> All;
  for (const Command &Call : CMake.Commands) {
    auto IsFile = [&](StringRef Source) {
      return resolved(Source, Call.Folder) == File;
    };
    if (is_contained({"add_executable", "add_library", "ascendc_library",
                      "target_sources"},
                     Call.Name) &&
        any_of(Call.Arguments, IsFile) && !is_contained(All, Call.Arguments[0]))
      All.emplace_back(Call.Arguments[0]);
  }
  return All;
}

/// The libraries that a target links, directly or not, and their aliases.
static SetVector<StringRef> librariesOf(StringRef Target,
                                        ArrayRef<Command> Commands) {
  SetVector<StringRef> All;
  All.insert(Target);
  for (size_t Next = 0; Next < All.size(); ++Next)
    for (const Command &Call : Commands)
      if (Call.Arguments[0] == All[Next] &&
          (Call.Name == "target_link_libraries" ||
           is_contained(Call.Arguments, "ALIAS")))
        All.insert_range(Call.Arguments);
  return All;
}

/// The arguments behind a command's target that apply to it, or to its users.
static Strings argumentsFor(const Command &Call, bool IsUser) {
  Strings All;
  StringRef Scope = "PRIVATE";
  for (const std::string &Word : drop_begin(Call.Arguments))
    if (is_contained({"PRIVATE", "PUBLIC", "INTERFACE"}, Word))
      Scope = Word;
    else if (!IsUser || Scope != "PRIVATE")
      All.push_back(Word);
  return All;
}

void BuildFiles::takeCommand(const Command &Call, ArrayRef<std::string> Words,
                             BuildSettings &Into) const {
  if (givesFolders(Call.Name)) {
    for (StringRef Word : Words)
      Into.addIncludeFolder(
          Word.starts_with("$<") ? Word.rsplit(':').second.rtrim('>') : Word,
          Call.Folder);
    return;
  }
  Strings Flags;
  for (const std::string &Word : flagsIn(Words))
    if (givesDefinitions(Call.Name) && !Word.empty() && Word[0] != '-' &&
        Word[0] != '$' && (Flags.empty() || Flags.back() != "-D"))
      Flags.push_back("-D" + Word);
    else
      Flags.push_back(Word);
  takeFlags(Flags, Call, Into);
}

BuildSettings BuildFiles::ofTarget(StringRef Target) {
  BuildSettings Found;
  const Command List{.Where = OwnFolder + "/CMakeLists.txt",
                     .Folder = OwnFolder};
  auto ValueOf = [&](StringRef Variable) {
    return CMake.Choice.fillIn(CMake.valueOf(Variable).value_or(""));
  };
  if (const std::string Products = ValueOf("CMAKE_ASC_ARCHITECTURES");
      !Products.empty())
    takeFlags({"--npu-arch=" + Products}, List, Found);
  if (cmake::truthOf(ValueOf("CMAKE_ASC_ENABLE_SIMT")) == true)
    Found.Flags.emplace_back("--enable-simt");
  takeFlags({ValueOf("CMAKE_ASC_FLAGS")}, List, Found);

  const SetVector<StringRef> Libraries = librariesOf(Target, CMake.Commands);
  for (const Command &Call : CMake.Commands) {
    if (!givesFlags(Call.Name))
      continue;
    if (StringRef(Call.Name).starts_with("add_") ||
        Call.Name == "include_directories")
      takeCommand(Call, Call.Arguments, Found);
    else if (Target.empty() ? isOwn(Call)
                            : Libraries.contains(Call.Arguments[0]))
      takeCommand(
          Call,
          argumentsFor(Call, !Target.empty() && Call.Arguments[0] != Target),
          Found);
  }
  return Found;
}

std::vector<BuildSettings> BuildFiles::ofTargets() {
  std::vector<BuildSettings> All;
  for (StringRef Target : targets())
    All.push_back(ofTarget(Target));
  if (All.empty())
    All.push_back(IsOperator ? BuildSettings() : ofTarget(""));
  return All;
}

std::tuple<bool, bool, int> BuildFiles::reach() const {
  const auto Entered = count_if(CMake.Commands, [&](const Command &Call) {
    return Call.Name == "add_subdirectory" &&
           isWithin(File, resolved(Call.Arguments[0], Call.Folder));
  });
  const bool HasTarget = !targets().empty();
  return {!CMake.IsRefused, HasTarget,
          int(Entered) - (HasTarget ? 0 : CMake.FoldersLeft)};
}

bool BuildFiles::namesProduct() const {
  const std::string &Naming = CMake.FolderThatNamesProduct;
  return !Naming.empty() &&
         (Naming == OwnFolder || Naming != CMake.valueOf("CMAKE_SOURCE_DIR"));
}

bool project::buildsOperator(StringRef Folder) {
  return StringRef(contentsOf(Folder + "/CMakeLists.txt"))
      .contains_insensitive("npu_op_kernel_");
}
