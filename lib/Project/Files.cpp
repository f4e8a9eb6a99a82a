//===- Files.cpp - Where the parts of a project lie -----------------------===//

#include "ascc/Project/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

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

std::string project::contentsOf(const Twine &Path) {
  // Reading a pipe or a device might never end.
  if (!fs::is_regular_file(Path))
    return "";
  auto File = MemoryBuffer::getFile(Path);
  return File ? (*File)->getBuffer().str() : "";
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

std::vector<std::string> project::codeBelow(const Twine &Folder) {
  std::vector<std::string> All;
  for (std::string &Entry : entriesOf(Folder)) {
    if (fs::get_file_type(Entry, /*Follow=*/false) ==
        fs::file_type::directory_file)
      append_range(All, codeBelow(Entry));
    else if (isSourceFile(Entry) || isHeaderFile(Entry))
      All.push_back(std::move(Entry));
  }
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
