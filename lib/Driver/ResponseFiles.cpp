//===- ResponseFiles.cpp - Arguments of the form @FILE --------------------===//
//
// Clang would read these itself, but too late for the vendor's flags and the
// Ascend C files in them. cl::ExpansionContext has its own words for a circle
// of files, and no way to tell that failure from others.
//
//===----------------------------------------------------------------------===//

#include "ResponseFiles.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

static Error expand(StringRef Word, int Depth, std::vector<std::string> &All) {
  constexpr int MaxDepth = 32;
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = std::errc::invalid_argument;
  if (Word.starts_with("@"))
    File = MemoryBuffer::getFile(Word.drop_front());
  if (!File) {
    All.push_back(Word.str());
    return Error::success();
  }
  if (Depth == MaxDepth)
    return createStringError(
        "response files include each other without end, at '" + Word + "'");

  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine((*File)->getBuffer(), Saver, Words);
  for (const char *Inner : Words)
    if (Error Failure = expand(Inner, Depth + 1, All))
      return Failure;
  return Error::success();
}

Expected<std::vector<std::string>>
ascc::driver::expandResponseFiles(ArrayRef<std::string> Arguments) {
  std::vector<std::string> All;
  for (const std::string &Word : Arguments)
    if (Error Failure = expand(Word, 0, All))
      return Failure;
  return All;
}
