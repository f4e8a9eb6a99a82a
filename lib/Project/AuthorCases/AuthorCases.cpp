//===- AuthorCases.cpp - Finding an author's cases ------------------------===//

#include "Readers.h"
#include "ascc/Project/Project.h"
#include "ascc/Target/Chips.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

std::optional<std::vector<int64_t>> project::shapeOf(const json::Value &Value) {
  std::vector<int64_t> Shape;
  if (json::Path::Root Ignored; !json::fromJSON(Value, Shape, Ignored) ||
                                any_of(Shape, [](int64_t N) { return N < 0; }))
    return std::nullopt;
  return Shape;
}

AuthorCases project::readAuthorCases(StringRef OperatorFolder,
                                     const Product &Chip) {
  AuthorCases All;
  auto Read = [&](const std::string &Path) {
    const StringRef Own = StringRef(Path).drop_front(OperatorFolder.size());
    if (const Product *For = findProductByPath(Own); For && For != &Chip)
      return;
    Problems Ignored;
    if (Own.ends_with(".csv")) {
      readCsvCases(readText(Path, Ignored), All);
    } else if (Own.ends_with(".json")) {
      readJsonCases(readJson(Path, Ignored), All);
    } else if (isSourceFile(Path)) {
      const Source File(Path, readText(Path, Ignored));
      readTilingTests(File, All);
      readAclnnCalls(File, All);
    }
  };
  for (const std::string &Folder : entriesOf(OperatorFolder))
    if (const StringRef Name = StringRef(Folder).rsplit('/').second;
        Name.starts_with("test") || Name.starts_with("example"))
      walk(Folder, [](const std::string &) { return true; }, Read);
  return All;
}
