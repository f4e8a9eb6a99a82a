//===- Settings.cpp - What a command line means to the rules --------------===//

#include "Settings.h"
#include "ProductChoice.h"
#include "ascc/Options/Options.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

bool project::isTargetFlag(StringRef Flag) {
  const std::string Word = Flag.str();
  const auto Parsed = expectedToOptional(options::parse(Word, options::Driver));
  return Parsed && options::targetFlagOf(Parsed->front().Id);
}

void BuildSettings::addIncludeFolder(StringRef Path, StringRef Folder) {
  if (std::string Whole = resolved(Path, Folder);
      sys::fs::is_directory(Whole) && !is_contained(IncludeFolders, Whole))
    IncludeFolders.push_back(std::move(Whole));
}

/// Takes a value such as "dav-c220-vec".
static const Product *productWithCore(StringRef Core) {
  for (const Product &Each : AllProducts)
    if (Core.contains_insensitive(Each.CoreName))
      return &Each;
  return nullptr;
}

std::vector<std::string> BuildSettings::take(ArrayRef<std::string> Arguments,
                                             StringRef Folder) {
  std::vector<std::string> Unknown;
  while (!Arguments.empty()) {
    std::string Whole = Arguments.consume_front();
    if (!Arguments.empty() &&
        is_contained({"-D", "-U", "-I", "-iquote", "-isystem", "-include"},
                     StringRef(Whole)))
      Whole += Arguments.consume_front();
    else if (!Arguments.empty() &&
             (Whole == "--npu-arch" || Whole == "--npu-soc"))
      Whole += "=" + Arguments.consume_front();

    StringRef Flag = Whole;
    if (Flag == "--cce-auto-sync" || Flag == "--cce-auto-sync=on") {
      llvm::erase(Flags, NoAutoSync);
    } else if (Flag.consume_front("-U")) {
      erase_if(Flags, [&](StringRef Old) {
        return Old.consume_front("-D") && Old.split('=').first == Flag;
      });
    } else if (Flag.consume_front("-I") || Flag.consume_front("-iquote") ||
               Flag.consume_front("-isystem")) {
      addIncludeFolder(Flag, Folder);
    } else if (Flag.consume_front("-include")) {
      if (const std::string Path = resolved(Flag, Folder);
          sys::fs::is_regular_file(Path))
        Flags.push_back("-include" + Path);
    } else if (Flag.consume_front("--npu-arch=") ||
               Flag.consume_front("--npu-soc=") ||
               Flag.consume_front("--cce-aicore-arch=")) {
      const Product *Named = cmake::productNamed(Flag);
      if (!Named && !(Named = productWithCore(Flag)))
        Unknown.push_back(ascc::concat("ascc does not know '", Flag, "'"));
      Chip = Chip ? Chip : Named;
    } else if (isTargetFlag(Flag) || (Flag.starts_with("-D") && Flag != "-D")) {
      llvm::erase(Flags, Whole);
      Flags.push_back(Whole);
    }
  }
  return Unknown;
}
