//===- Options.h - The options of all of ascc's programs --------*- C++ -*-===//

#ifndef ASCC_OPTIONS_OPTIONS_H
#define ASCC_OPTIONS_OPTIONS_H

#include "ascc/ABI/Launch.h"
#include "llvm/Option/OptTable.h"
#include "llvm/Support/Error.h"

namespace ascc::options {

/// Who takes an option, as bits. LLVM keeps the lowest for itself.
enum Visibility : unsigned {
  Driver = 1 << 1,
  Check = 1 << 2,
  /// The options of 'ascc check' that choose among a kernel's variants.
  CheckVariant = 1 << 3,
  Run = 1 << 4,
  /// The options of 'ascc run' that describe one case.
  RunCase = 1 << 5,
  Plugin = 1 << 6,
  Clangd = 1 << 7,
};

/// One for each record of lib/Options/Options.td.
enum OptionId : unsigned {
  OPT_INVALID,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "Options.inc"
#undef OPTION
};

/// What Clang takes off an argument before it gives it to the plugin.
inline constexpr llvm::StringRef PluginPrefix = "-fplugin-arg-ascc-";

/// One option or input. It refers to the arguments that it was parsed from.
struct ParsedOption {
  /// For an alias, that of the option which it stands for.
  OptionId Id;
  llvm::StringRef Value;
  /// As it was typed.
  llvm::ArrayRef<std::string> Words;
};

/// Fails only if the last option lacks its value. What is not Visible comes out
/// as OPT_UNKNOWN.
llvm::Expected<std::vector<ParsedOption>>
parse(llvm::ArrayRef<std::string> Arguments, unsigned Visible);

/// An option and its value, as one argument.
std::string spell(OptionId Id, const llvm::Twine &Value = "");

/// The part of --help that lists options.
void printOptions(llvm::raw_ostream &Out, Visibility Visible);

/// The flag of the target that an option sets, if it sets one.
std::optional<abi::TargetFlag> targetFlagOf(OptionId Id);

} // namespace ascc::options

#endif // ASCC_OPTIONS_OPTIONS_H
