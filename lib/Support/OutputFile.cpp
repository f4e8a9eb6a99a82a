//===- OutputFile.cpp - The one writer of output files --------------------===//

#include "ascc/Support/OutputFile.h"
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

using namespace ascc;
namespace fs = std::filesystem;

// The static functions return a value of errno, or 0.

static int writeAll(int File, std::string_view Text) {
  // These would end the program with no message.
  sigset_t Fatal, Before;
  sigemptyset(&Fatal);
  sigaddset(&Fatal, SIGPIPE);
  sigaddset(&Fatal, SIGXFSZ);
  pthread_sigmask(SIG_BLOCK, &Fatal, &Before);
  int Error = 0;
  while (!Text.empty() && !Error) {
    if (ssize_t Count = write(File, Text.data(), Text.size()); Count >= 0)
      Text.remove_prefix(Count);
    else if (errno != EINTR)
      Error = errno;
  }
  if (const timespec Now = {}; Error)
    sigtimedwait(&Fatal, nullptr, &Now);
  pthread_sigmask(SIG_SETMASK, &Before, nullptr);
  return Error;
}

static int openAndWrite(const std::string &Path, int Flags,
                        std::string_view Text) {
  int File = open(Path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | Flags, 0666);
  if (File < 0)
    return errno;
  int Error = writeAll(File, Text);
  return close(File) != 0 && !Error ? errno : Error;
}

/// Old describes the file that is replaced, if there is one.
static int replace(const std::string &Path, const struct stat *Old,
                   std::string_view Text) {
  const std::string Draft =
      fs::path(Path).replace_filename(".ascc-" + std::to_string(getpid()));
  unlink(Draft.c_str());
  int Error = openAndWrite(Draft, O_EXCL, Text);
  if (!Error && Old)
    chmod(Draft.c_str(), Old->st_mode & ACCESSPERMS);
  if (!Error && std::rename(Draft.c_str(), Path.c_str()) != 0)
    Error = errno;
  if (Error)
    unlink(Draft.c_str());
  return Error;
}

/// What a chain of links ends in, which need not exist.
static fs::path targetOf(fs::path Path) {
  constexpr int MaxLinks = 40;
  std::error_code Ignored;
  for (int N = 0; N < MaxLinks && fs::is_symlink(Path, Ignored); ++N)
    Path = Path.parent_path() / fs::read_symlink(Path, Ignored);
  return Path;
}

static int checkFolderOf(const fs::path &File) {
  return access((File.parent_path() / ".").c_str(), W_OK) == 0 ? 0 : errno;
}

static int checkWritable(const std::string &Path) {
  if (std::error_code Ignored; fs::is_directory(Path, Ignored))
    return EISDIR;
  if (access(Path.c_str(), W_OK) == 0)
    return 0;
  return errno == ENOENT ? checkFolderOf(targetOf(Path)) : errno;
}

static int writeTo(const std::string &Path, std::string_view Text) {
  if (int Error = checkWritable(Path))
    return Error;
  const fs::path Target = targetOf(Path);
  struct stat Old = {};
  if (stat(Path.c_str(), &Old) != 0)
    return replace(Target, nullptr, Text);
  // What the program has printed there has to stay.
  for (int Stream : {STDOUT_FILENO, STDERR_FILENO})
    if (struct stat Open = {}; fstat(Stream, &Open) == 0 &&
                               Open.st_dev == Old.st_dev &&
                               Open.st_ino == Old.st_ino)
      return writeAll(Stream, Text);
  // A second name would go on meaning the old file.
  if (S_ISREG(Old.st_mode) && Old.st_nlink == 1 && !checkFolderOf(Target))
    return replace(Target, &Old, Text);
  return openAndWrite(Path, O_TRUNC, Text);
}

static bool succeeds(int Error, const std::string &Path) {
  if (Error)
    std::fprintf(stderr, "ascc: error: cannot write '%s': %s\n", Path.c_str(),
                 std::strerror(Error));
  return !Error;
}

bool ascc::writeWhole(const std::string &Path, std::string_view Text) {
  // Every core of a launch may write the same file.
  static std::mutex OneAtATime;
  std::lock_guard Guard(OneAtATime);
  return succeeds(writeTo(Path, Text), Path);
}

OutputFile::OutputFile(const std::string &Name) {
  if (Name.empty())
    return;
  std::error_code Ignored;
  Path = fs::absolute(Name, Ignored);
  if (!succeeds(checkWritable(Path), Name))
    std::_Exit(WriteFailureStatus);
}
