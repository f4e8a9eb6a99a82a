//===- OutputFile.h - The one writer of output files ------------*- C++ -*-===//

#ifndef ASCC_SUPPORT_OUTPUTFILE_H
#define ASCC_SUPPORT_OUTPUTFILE_H

#include <string>
#include <string_view>

namespace ascc {

/// The status of a program that could not write a file.
inline constexpr int WriteFailureStatus = 2;

/// Replaces a regular file whole or not at all, also behind a link. A pipe or a
/// device is written to, and stays what it is. Returns false after a message.
bool writeWhole(const std::string &Path, std::string_view Text);

/// A file that is named at the start of some work and written at its end.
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

} // namespace ascc

#endif // ASCC_SUPPORT_OUTPUTFILE_H
