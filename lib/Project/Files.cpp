//===- Files.cpp - Where the parts of a project lie -----------------------===//

#include "ascc/Project/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <deque>

using namespace ascc;
using namespace llvm;
using namespace llvm::sys;

static constexpr StringRef KernelFolder = "/op_kernel/";

std::string project::normalised(const Twine &Path) {
  SmallString<256> Whole(Path.str());
  if (fs::make_absolute(Whole))
    return Path.str();
  path::remove_dots(Whole, /*remove_dot_dot=*/true);
  return Whole.str().str();
}

std::string project::resolved(StringRef Path, StringRef Folder) {
  return path::is_absolute(Path) ? normalised(Path)
                                 : normalised(Folder + "/" + Path);
}

bool project::isWithin(StringRef Path, StringRef Folder) {
  return Path.consume_front(Folder.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

bool project::isBuildFolder(const std::string &Folder) {
  return fs::exists(Folder + "/CMakeCache.txt") &&
         fs::exists(Folder + "/CMakeFiles") &&
         !fs::exists(Folder + "/CMakeLists.txt") &&
         !fs::exists(Folder + "/op_kernel") && !isInKernelFolder(Folder + "/x");
}

std::string project::contentsOf(const Twine &Path) {
  // Reading a pipe or a device might never end.
  if (!fs::is_regular_file(Path))
    return "";
  auto File = MemoryBuffer::getFile(Path);
  return File ? (*File)->getBuffer().str() : "";
}

std::string project::readText(const std::string &Path, Problems &Unread) {
  auto Fail = [&](const Twine &Cause) {
    Unread.insert((Path + ": " + Cause).str());
    return "";
  };
  if (fs::exists(Path) && !fs::is_regular_file(Path))
    return Fail("it is not a regular file");
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return Fail(File.getError().message());
  StringRef Text = (*File)->getBuffer();
  if (Text.starts_with("\xFF\xFE") || Text.starts_with("\xFE\xFF") ||
      Text.take_front(2).contains('\0'))
    return Fail("it is in UTF-16 or is no text; save it as UTF-8");
  Text.consume_front("\xEF\xBB\xBF");
  return Text.str();
}

static size_t depthOfJson(StringRef Text) {
  size_t Depth = 0, Deepest = 0;
  bool IsQuoted = false;
  for (size_t At = 0; At < Text.size(); ++At) {
    const char C = Text[At];
    IsQuoted ^= C == '"';
    if (IsQuoted)
      At += C == '\\';
    else if (C == '[' || C == '{')
      Deepest = std::max(Deepest, ++Depth);
    else if (C == ']' || C == '}')
      Depth -= Depth != 0;
  }
  return Deepest;
}

json::Value project::readJson(const std::string &Path, Problems &Unread) {
  // The parser recurses.
  constexpr size_t MaxDepth = 100;
  Problems Own;
  const std::string Text = readText(Path, Own);
  if (depthOfJson(Text) > MaxDepth)
    Own.insert(Path + ": it is nested too deeply");
  if (Own.empty()) {
    Expected<json::Value> Parsed =
        json::parse(json::isUTF8(Text) ? Text : json::fixUTF8(Text));
    if (Parsed)
      return std::move(*Parsed);
    Own.insert(Path +
               ": it is not valid JSON: " + toString(Parsed.takeError()));
  }
  Unread.merge(Own);
  return nullptr;
}

bool project::isSourceFile(StringRef Path) {
  return is_contained({".asc", ".cpp", ".cc", ".cxx", ".cce"},
                      path::extension(Path));
}

bool project::isHeaderFile(StringRef Path) {
  return is_contained({".h", ".hh", ".hpp", ".hxx", ".inc", ".inl"},
                      path::extension(Path));
}

std::vector<std::string> project::entriesOf(const Twine &Folder) {
  std::vector<std::string> All;
  std::error_code Failure;
  for (fs::directory_iterator Next(Folder, Failure), End;
       Next != End && !Failure; Next.increment(Failure))
    if (!path::filename(Next->path()).starts_with("."))
      All.push_back(Next->path());
  llvm::sort(All);
  return All;
}

/// Whether a link leads to a folder that it lies in.
static bool leadsBack(StringRef Link) {
  for (StringRef Above = Link; !(Above = path::parent_path(Above)).empty();)
    if (fs::equivalent(Above, Link))
      return true;
  return false;
}

void project::walk(const std::string &Folder,
                   function_ref<bool(const std::string &)> Enters,
                   function_ref<void(const std::string &)> Visit) {
  std::set<fs::UniqueID> Seen;
  // Links wait, so that a folder goes by its own name if it can.
  for (std::deque<std::string> Pending = {Folder}; !Pending.empty();) {
    const std::string Next = std::move(Pending.front());
    Pending.pop_front();
    fs::UniqueID Id = {};
    // Operators may share their kernels, and each builds them in its own way.
    if (!fs::getUniqueID(Next, Id) && !Seen.insert(Id).second &&
        path::filename(Next) != "op_kernel")
      continue;
    for (std::string &Entry : entriesOf(Next)) {
      if (!fs::is_directory(Entry))
        Visit(Entry);
      else if (!fs::is_symlink_file(Entry) && Enters(Entry))
        Pending.push_front(std::move(Entry));
      else if (fs::is_symlink_file(Entry) && !leadsBack(Entry) && Enters(Entry))
        Pending.push_back(std::move(Entry));
    }
  }
}

std::vector<std::string> project::codeBelow(const Twine &Folder) {
  std::vector<std::string> All;
  walk(
      Folder.str(), [](const std::string &) { return true; },
      [&](const std::string &File) {
        if (isSourceFile(File) || isHeaderFile(File))
          All.push_back(File);
      });
  llvm::sort(All);
  return All;
}

std::string project::operatorOf(StringRef File) {
  const std::string Whole = normalised(File);
  StringRef Path = Whole;
  // Tests may have an 'op_kernel' of their own.
  for (StringRef Tests : {"/tests/", "/test/"})
    if (size_t At = Path.rfind(Tests);
        At != StringRef::npos &&
        fs::is_directory(Path.take_front(At) + KernelFolder))
      return Path.take_front(At).str();
  size_t At = Path.rfind(KernelFolder);
  return At == StringRef::npos ? "" : Path.take_front(At).str();
}

bool project::isInKernelFolder(StringRef File) {
  std::string Operator = operatorOf(File);
  return !Operator.empty() &&
         StringRef(normalised(File)).starts_with(Operator + KernelFolder.str());
}

std::string project::resolveSideBySide(StringRef Path) {
  size_t At = Path.rfind(KernelFolder);
  if (At == StringRef::npos)
    return "";
  SmallString<128> Inside(Path.drop_front(At + KernelFolder.size()));
  path::remove_dots(Inside, /*remove_dot_dot=*/true);
  StringRef Outside = Inside;
  if (!Outside.consume_front("../"))
    return "";
  auto [Name, Rest] = Outside.split('/');
  const std::string Tail = ("/" + Name + KernelFolder + Rest).str();

  // Operators stand in groups, which may stand in another.
  StringRef Group = path::parent_path(Path.take_front(At));
  std::vector<std::string> Groups = {Group.str()};
  for (int Level = 0; Level < 2; ++Level)
    append_range(Groups, entriesOf(Group = path::parent_path(Group)));
  for (const std::string &Folder : Groups)
    if (fs::is_regular_file(Folder + Tail))
      return Folder + Tail;
  return "";
}

std::string project::bareName(StringRef Name) {
  std::string Bare = Name.lower();
  llvm::erase(Bare, '_');
  return Bare;
}
