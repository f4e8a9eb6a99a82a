//===- PluginOptions.h - The plugin's arguments -----------------*- C++ -*-===//

#ifndef ASCC_FRONTEND_PLUGINOPTIONS_H
#define ASCC_FRONTEND_PLUGINOPTIONS_H

#include "ascc/Language/Dialect/Headers.h"
#include "ascc/Report/Reporter.h"
#include "ascc/Target/Target.h"
#include "llvm/Support/Error.h"

namespace ascc {

/// The plugin argument that leaves a compiler alone.
inline constexpr llvm::StringRef InertArgument = "off";

/// Who calls a file's kernels, besides C++ code with '<<<>>>'.
enum class Caller : uint8_t { None, Python, Launchers };

struct PluginOptions {
  NpuTarget Target;
  RuleSettings Rules;
  /// Whether every file is Ascend C, whatever its name.
  bool ClaimsEveryFile = false;
  /// The files that are, although their names do not end in .asc.
  std::vector<std::string> Sources;
  /// The files that are not, whatever their text.
  std::vector<std::string> PlainSources;
  /// Where to write the diagnostics as SARIF, besides printing them.
  std::string SarifPath;
  bool PrintsUsage = false;
  bool Explains = false;
  /// Whether the first parse is the cube core's. Only the editor follows this.
  bool ShowsCube = false;
  /// What -E prints.
  View Preprocessed = View::Vector;

  /// How many instances of each template kernel to make, without a launch.
  size_t Instances = 0;
  /// As --kernel-template-input and --tiling_key take them; empty for all.
  std::string TemplateInput;
  std::vector<int64_t> TilingKeys;
  /// The keys to leave out if none is asked for.
  std::vector<int64_t> SkippedKeys;
  /// For a header that is open in the editor: its kernel's file.
  std::string IncludedBy;
  /// Where to look for a header that is nowhere else; see project::Build.
  std::vector<std::string> LastFolders;
  std::vector<std::string> TilingFiles;
  /// Whether to compile the kernels alone; see DeviceCode.h.
  bool LeavesOutHostCode = false;
  /// Whether to print a summary for 'ascc check'; see Summary.h.
  bool Summarises = false;
  /// Whether 'ascc run' is going to load the code. It needs a list of the
  /// kernels, and leaves the compile-time rules to 'ascc check'.
  bool IsForRun = false;
  Caller ExportsTo = Caller::None;

  /// Whether the file is not Ascend C, but an operator's host code.
  bool IsHostFile = false;

  bool claims(llvm::StringRef File) const;

  /// Arguments are what follows each -fplugin-arg-ascc-. Those in the
  /// environment variable ASCC_PLUGIN_ARGS come before them.
  static llvm::Expected<PluginOptions>
  parse(llvm::ArrayRef<std::string> Arguments);
};

/// The folder 'include' beside the one that the plugin was loaded from.
std::string findIncludeRoot();

} // namespace ascc

#endif // ASCC_FRONTEND_PLUGINOPTIONS_H
