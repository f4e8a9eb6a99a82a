//===- BuildFiles.cpp - What a project's build files say ------------------===//

#include "BuildFiles.h"
#include "ascc/Options/Options.h"
#include "ascc/Project/Project.h"
#include "ascc/Support/Text.h"
#include "ascc/Target/Chips.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;
using cmake::Command;
using Strings = std::vector<std::string>;

static constexpr StringRef NoAutoSync = "--cce-auto-sync=off";

static bool namesOperator(StringRef Command) {
  return Command == "add_ops_compile_options" ||
         Command.starts_with("npu_op_kernel_");
}

static bool givesDefinitions(StringRef Command) {
  return Command.ends_with("_definitions");
}

static bool givesFlags(StringRef Command) {
  return !namesOperator(Command) &&
         (givesDefinitions(Command) || Command.ends_with("compile_options"));
}

/// The vendor's repositories define these themselves.
static bool isKnownCommand(StringRef Command) {
  return namesOperator(Command) || givesFlags(Command) ||
         Command == "add_kernel_sources";
}

static bool isTargetFlag(StringRef Flag) {
  const std::string Word = Flag.str();
  const auto Parsed = expectedToOptional(options::parse(Word, options::Driver));
  return Parsed && options::targetFlagOf(Parsed->front().Id);
}

BuildFiles::BuildFiles(StringRef File, StringRef Operator, Problems &Unread)
    : File(File), OwnFolder(Operator), IsOperator(!Operator.empty()),
      Unread(Unread), CMake(isKnownCommand, Unread) {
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
      if (!All.empty() && (All.back() == "-D" || All.back() == "-U"))
        All.back() += Flag;
      else
        All.push_back(Flag.str());
    }
  }
  return All;
}

void BuildFiles::takeFlags(ArrayRef<std::string> Words, StringRef Where,
                           BuildSettings &Into, bool IsOwn) const {
  for (const std::string &Whole : flagsIn(Words)) {
    StringRef Flag = Whole;
    const bool MayMatter =
        any_of(std::array{"$", "-D", "--cce-", "--npu-"},
               [&](StringRef Start) { return Flag.starts_with(Start); });
    if (Flag.contains('$')) {
      // The folders above have variables for whoever runs CMake to fill in.
      if (MayMatter && IsOwn)
        Unread.insert(concat(Where, ": ascc cannot tell what '", Flag, "' is"));
    } else if (Flag == "--cce-auto-sync" || Flag == "--cce-auto-sync=on") {
      llvm::erase(Into.Flags, NoAutoSync);
    } else if (Flag.consume_front("-U")) {
      erase_if(Into.Flags, [&](StringRef Old) {
        return Old.consume_front("-D") && Old.split('=').first == Flag;
      });
    } else if (Flag.consume_front("--npu-arch=") ||
               Flag.consume_front("--npu-soc=")) {
      const Product *Named =
          findProduct(Flag) ? findProduct(Flag) : findProductBySoc(Flag);
      if (!Named)
        Unread.insert(concat(Where, ": ascc does not know '", Flag, "'"));
      Into.Chip = Into.Chip ? Into.Chip : Named;
    } else if (isTargetFlag(Flag) || (Flag.starts_with("-D") && Flag != "-D")) {
      llvm::erase(Into.Flags, Whole);
      Into.Flags.push_back(Whole);
    }
  }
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
              Call.Where, Into);
  takeFlags(valuesOf(Call, "OPTIONS"), Call.Where, Into, isOwn(Call));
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
      takeFlags({NoAutoSync.str()}, SharedListPath, Into);
    takeFlags(textsOf(forChip(Entry->get("compile_options"), Soc)),
              SharedListPath, Into);
  }
}

BuildSettings BuildFiles::ofOperator(StringRef Name, StringRef Soc) const {
  BuildSettings Found;
  for (const Command &Call : CMake.Commands)
    readCommand(Call, Name, Soc, Found);
  readSharedList(Name, Soc, Found);
  return Found;
}

/// The last target that has a file among its sources; empty if none has.
static StringRef targetOf(StringRef File, ArrayRef<Command> Commands) {
  StringRef Target;
  for (const Command &Call : Commands) {
    auto IsFile = [&](StringRef Source) {
      return Source == File || normalised(Call.Folder + "/" + Source) == File;
    };
    if (is_contained({"add_executable", "add_library", "ascendc_library",
                      "target_sources"},
                     Call.Name) &&
        any_of(Call.Arguments, IsFile))
      Target = Call.Arguments[0];
  }
  return Target;
}

/// What a command such as target_compile_definitions adds to a command line.
static Strings flagsOfCommand(const Command &Call, bool HasTarget) {
  Strings Flags;
  for (const std::string &Word :
       flagsIn(ArrayRef(Call.Arguments).drop_front(HasTarget))) {
    if (is_contained({"PRIVATE", "PUBLIC", "INTERFACE", ""}, Word))
      continue;
    const bool IsBareMacro =
        givesDefinitions(Call.Name) && Word[0] != '-' && Word[0] != '$';
    Flags.push_back(IsBareMacro ? "-D" + Word : Word);
  }
  return Flags;
}

BuildSettings BuildFiles::ofTarget() const {
  const StringRef Target = targetOf(File, CMake.Commands);
  BuildSettings Found;
  if (IsOperator && Target.empty())
    return Found;

  const std::string List = OwnFolder + "/CMakeLists.txt";
  if (auto Products = CMake.valueOf("CMAKE_ASC_ARCHITECTURES");
      Products && !Products->empty())
    takeFlags({"--npu-arch=" + *Products}, List, Found);
  if (cmake::truthOf(CMake.valueOf("CMAKE_ASC_ENABLE_SIMT").value_or("")) ==
      true)
    Found.Flags.emplace_back("--enable-simt");
  takeFlags({CMake.valueOf("CMAKE_ASC_FLAGS").value_or("")}, List, Found);

  for (const Command &Call : CMake.Commands) {
    const bool HasTarget = !StringRef(Call.Name).starts_with("add_");
    if (!givesFlags(Call.Name) ||
        (HasTarget &&
         (Target.empty() ? !isOwn(Call) : Call.Arguments[0] != Target)))
      continue;
    takeFlags(flagsOfCommand(Call, HasTarget), Call.Where, Found, isOwn(Call));
  }
  return Found;
}

bool project::buildsOperator(StringRef Folder) {
  return StringRef(contentsOf(Folder + "/CMakeLists.txt"))
      .contains_insensitive("npu_op_kernel_");
}
