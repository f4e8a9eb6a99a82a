//===- Libraries.cpp - The checkouts that --with names --------------------===//

#include "ascc/Support/Libraries.h"
#include "ascc/Support/Text.h"
#include <filesystem>

std::vector<std::string> ascc::includeFoldersOf(const std::string &Library) {
  std::vector<std::string> All;
  for (std::string_view Root : HeaderFolders) {
    // The vendor's build also searches these parts of its toolkit.
    for (std::string_view Part :
         {"", "/op_common", "/op_common/op_host", "/nnopbase"}) {
      std::string Folder = concat(Library, "/", Root, Part);
      if (std::error_code Ignored;
          std::filesystem::is_directory(Folder, Ignored))
        All.push_back(std::move(Folder));
    }
  }
  if (All.empty())
    All.push_back(Library);
  return All;
}
