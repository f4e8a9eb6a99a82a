//===- CommandLine.h - From the vendor's flags to Clang's -------*- C++ -*-===//

#ifndef ASCC_DRIVER_COMMANDLINE_H
#define ASCC_DRIVER_COMMANDLINE_H

#include "ascc/Target/Target.h"
#include <stdexcept>

namespace ascc::driver {

/// A mistake on the command line, in words for the user.
struct UsageError : std::runtime_error {
  using runtime_error::runtime_error;
};

struct CommandLine {
  /// Throws UsageError.
  explicit CommandLine(const std::vector<std::string> &Arguments);

  /// Clang's arguments. Root is the folder that holds 'bin', 'lib' and
  /// 'include'.
  std::vector<std::string> forClang(const std::string &Root) const;

  /// What follows each -fplugin-arg-ascc- among those.
  std::vector<std::string> pluginArguments() const;
  /// The user's arguments that are Clang's own.
  const std::vector<std::string> &passedToClang() const { return Passed; }

  /// Whether -E has to print the file as each kind of core and the host see it.
  bool printsAllViews() const {
    return IsForCache && Preprocesses && AscendInputs;
  }

  bool WantsHelp = false, WantsVersion = false, WantsPrefix = false;
  /// Whether a compiler cache runs this command; see --asc-cacheable.
  bool IsForCache = false;
  /// The value of -o, where it stands apart.
  std::string Output;
  std::vector<std::string> Warnings;

private:
  bool takeVendorFlag(std::string_view Flag);
  void takeInput(const std::string &File);

  NpuTarget Target;
  const Product *ByArchitecture = nullptr;
  std::optional<std::string> Soc;
  std::vector<std::string> PluginArguments, Passed;
  /// The last -x that the user gave, and the last that Clang is given.
  std::string Language = "none", ClangLanguage = "none";
  unsigned AscendInputs = 0;
  /// The C++ files whose text has to show whether they are Ascend C.
  unsigned Detects = 0;
  bool HasInput = false, WritesSarif = false, IsCpuMode = false;
  bool Links = true, Preprocesses = false;
};

/// The flags that let plain C++ find acl/acl.h.
std::vector<std::string> includeFlags(const std::string &IncludeRoot);

} // namespace ascc::driver

#endif // ASCC_DRIVER_COMMANDLINE_H
