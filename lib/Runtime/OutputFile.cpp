//===- OutputFile.cpp - A file that is written when the run ends ----------===//

#include "OutputFile.h"
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <unistd.h>

using namespace ascc::runtime;
namespace fs = std::filesystem;

static void complain(const std::string &Path) {
  std::fprintf(stderr, "ascc: error: cannot write '%s': %s\n", Path.c_str(),
               std::strerror(errno));
}

OutputFile::OutputFile(const std::string &Name) {
  if (Name.empty())
    return;
  std::error_code Ignored;
  fs::path Whole = fs::absolute(Name, Ignored);
  Path = Whole;
  errno = EISDIR;
  if (fs::is_directory(Whole, Ignored) ||
      access((fs::exists(Whole, Ignored) ? Whole : Whole.parent_path()).c_str(),
             W_OK) != 0) {
    complain(Name);
    std::_Exit(2);
  }
}

bool ascc::runtime::writeWhole(const std::string &Path, std::string_view Text) {
  // Every core of a launch may write the same file.
  static std::mutex OneAtATime;
  std::lock_guard Guard(OneAtATime);

  // A link, a pipe or a device has to stay what it is.
  std::error_code Ignored;
  fs::file_status Old = fs::symlink_status(Path, Ignored);
  bool IsInPlace = fs::exists(Old) && !fs::is_regular_file(Old);
  std::string Draft = IsInPlace ? Path : Path + "." + std::to_string(getpid());

  std::FILE *File = std::fopen(Draft.c_str(), "w");
  bool IsWhole =
      File && std::fwrite(Text.data(), 1, Text.size(), File) == Text.size();
  IsWhole = File && std::fclose(File) == 0 && IsWhole;
  if (IsWhole && (IsInPlace || std::rename(Draft.c_str(), Path.c_str()) == 0))
    return true;
  complain(Path);
  if (!IsInPlace)
    std::remove(Draft.c_str());
  return false;
}
