//===- IncludePrefix.cpp - What comes before a header ---------------------===//

#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"

using namespace ascc::project;
using llvm::StringRef;

/// Up to the last '#include' before Limit that is outside all braces, and with
/// an end to each conditional that is open there.
static std::string startOf(const Source &File, const char *Limit) {
  std::pair<const char *, int> Cut = {File.Text.data(), 0};
  int Braces = 0, Conditionals = 0;
  for (size_t At = 0; At + 1 < File.All.size(); ++At) {
    const Word &W = File.All[At];
    if (W.Text.data() >= Limit)
      break;
    if (!W.IsInDirective)
      Braces += (W == "{") - (W == "}");
    if (W != "#")
      continue;
    StringRef Directive = File.All[At + 1].Text;
    if (Braces == 0 && Directive == "include")
      Cut = {W.Text.data(), Conditionals};
    Conditionals += llvm::is_contained({"if", "ifdef", "ifndef"}, Directive) -
                    (Directive == "endif");
  }
  StringRef Start(File.Text.data(), Cut.first - File.Text.data());
  Start.consume_front("\xEF\xBB\xBF");
  std::string Text = Start.str() + "\n";
  for (int Open = 0; Open < Cut.second; ++Open)
    Text += "#endif\n";
  return Text;
}

std::vector<IncludePrefix> ascc::project::includePrefixesOf(StringRef Header,
                                                            StringRef Kernel) {
  const IncludeClosure Code = closureOf(Kernel);
  std::vector<IncludePrefix> Chain;
  for (auto Next = Code.Includers.find(normalised(Header));
       Next != Code.Includers.end();) {
    auto [File, Name] = Next->second;
    Chain.insert(Chain.begin(), {File->Path, startOf(*File, Name.data())});
    Next = Code.Includers.find(File->Path);
  }
  return Chain;
}
