//===- OutputFile.h - A file that is written when the run ends --*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_OUTPUTFILE_H
#define ASCC_LIB_RUNTIME_OUTPUTFILE_H

#include <string>

namespace ascc::runtime {

class OutputFile {
public:
  /// Ends the program with a message if the file cannot be made. An empty name
  /// stands for no file.
  explicit OutputFile(const std::string &Name);

  explicit operator bool() const { return !Path.empty(); }
  /// Replaces the file whole or not at all. Returns false after a message.
  bool write(const std::string &Text) const;

private:
  /// Absolute, because the program may change its folder.
  std::string Path;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_OUTPUTFILE_H
