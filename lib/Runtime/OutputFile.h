//===- OutputFile.h - A file that is written when the run ends --*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_OUTPUTFILE_H
#define ASCC_LIB_RUNTIME_OUTPUTFILE_H

#include <string>

namespace ascc::runtime {

/// Replaces a file whole or not at all. Returns false after a message.
bool writeWhole(const std::string &Path, std::string_view Text);

class OutputFile {
public:
  /// Ends the program with a message if the file cannot be made. An empty name
  /// stands for no file.
  explicit OutputFile(const std::string &Name);

  explicit operator bool() const { return !Path.empty(); }
  bool write(std::string_view Text) const { return writeWhole(Path, Text); }

private:
  /// Absolute, because the program may change its folder.
  std::string Path;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_OUTPUTFILE_H
