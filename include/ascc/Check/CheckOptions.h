//===- CheckOptions.h - The command line of 'ascc check' --------*- C++ -*-===//

#ifndef ASCC_CHECK_CHECKOPTIONS_H
#define ASCC_CHECK_CHECKOPTIONS_H

#include "ascc/Check/Configuration.h"
#include "ascc/Driver/Toolchain.h"
#include "ascc/Options/Options.h"
#include "ascc/Project/Project.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"

namespace ascc::check {

struct CheckOptions {
  static llvm::Expected<CheckOptions>
  parse(llvm::ArrayRef<std::string> Arguments);
  /// The steps of that, for a command that has more options.
  llvm::Error take(const options::ParsedOption &Option);
  llvm::Error finish();
  /// The same arguments, behind those that the configuration file stands for.
  llvm::Expected<std::vector<std::string>>
  configure(llvm::ArrayRef<std::string> Arguments, unsigned Visible);

  std::vector<std::string> Paths;
  bool WantsHelp = false, IsVerbose = false, Explains = false,
       AllowsUnchecked = false, FailsOnWarnings = false, Fixes = false,
       UsesCache = true;
  std::string SarifPath, CodeQualityPath, BaselinePath, NewBaselinePath,
      CacheFolder;
  Configuration Configured;
  struct Shard {
    unsigned Number = 1, Count = 1;
  } Part;
  unsigned Jobs = 0, MaxVariants = 16, Seconds = 120;

  // These pin a variant.

  project::Macros Defined;
  std::vector<int64_t> TilingKeys;
  std::string TemplateInput;

  /// For the driver, behind the project's own.
  std::vector<std::string> Flags;
  project::Workspace Around{driver::findRoot() + "/include"};
};

void printHelp();

/// Reads the value of an option.
template <typename T>
llvm::Error parseNumber(llvm::StringRef Flag, llvm::StringRef Text,
                        unsigned Min, T &Number) {
  if (llvm::to_integer(Text, Number) && Number >= Min)
    return llvm::Error::success();
  return llvm::createStringError(Flag + " takes a number from " +
                                 llvm::Twine(Min) + " on, not '" + Text + "'");
}

} // namespace ascc::check

#endif // ASCC_CHECK_CHECKOPTIONS_H
