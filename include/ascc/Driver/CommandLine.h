//===- CommandLine.h - From the vendor's flags to Clang's -------*- C++ -*-===//

#ifndef ASCC_DRIVER_COMMANDLINE_H
#define ASCC_DRIVER_COMMANDLINE_H

#include "ascc/Options/Options.h"
#include "ascc/Target/Products.h"

namespace ascc::driver {

class CommandLine {
public:
  static llvm::Expected<CommandLine>
  parse(llvm::ArrayRef<std::string> Arguments);

  /// Clang's arguments. Root is the folder that holds 'bin', 'lib' and
  /// 'include'.
  std::vector<std::string> forClang(const std::string &Root) const;

  /// Whether -E has to print the file as each kind of core and the host see it.
  bool printsAllViews() const {
    return IsForCache && Preprocesses && AscendInputs;
  }

  /// The user's arguments that are Clang's own, and those made for the plugin.
  std::vector<std::string> ClangArguments, PluginArguments;
  bool WantsHelp = false, WantsVersion = false, WantsPrefix = false;
  /// Whether a compiler cache runs this command; see --asc-cacheable.
  bool IsForCache = false;
  /// The value of -o, where it stands apart.
  std::string Output;
  std::vector<std::string> Warnings;

private:
  llvm::Error take(const options::ParsedOption &Option);
  void takeInput(llvm::StringRef File);
  llvm::Error finish();

  const Product *Chip = nullptr;
  std::optional<std::string> Soc;
  std::vector<std::string> Libraries;
  /// The last -x that the user gave, and the last that Clang is given.
  std::string Language = "none", ClangLanguage = "none";
  unsigned AscendInputs = 0;
  /// The C++ files whose text has to show whether they are Ascend C.
  unsigned UndecidedInputs = 0;
  bool HasInput = false, WritesSarif = false, IsCpuMode = false, IsSimt = false;
  bool Links = true, Preprocesses = false;
};

/// The products that the values of --npu-arch and --npu-soc name.
llvm::Expected<const Product *> parseArchitecture(llvm::StringRef Name);
llvm::Expected<const Product *> parseSoc(llvm::StringRef Name);

/// The flags that let plain C++ find acl/acl.h.
std::vector<std::string> includeFlags(const std::string &IncludeRoot);

} // namespace ascc::driver

#endif // ASCC_DRIVER_COMMANDLINE_H
