//===- Documents.cpp - Which files are Ascend C ---------------------------===//

#include "Documents.h"
#include "ascc/Api/ApiTable.h"
#include "ascc/Frontend/PluginOptions.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "ascc/Support/Installation.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/LSP/Protocol.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::editor;
using namespace clang;
using project::contentsOf;
namespace path = llvm::sys::path;

std::string editor::pathOf(StringRef Uri) {
  auto Parsed = llvm::expectedToOptional(llvm::lsp::URIForFile::fromURI(Uri));
  return Parsed ? Parsed->file().str() : "";
}

bool editor::isHeader(StringRef Path) {
  return llvm::is_contained({".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ""},
                            path::extension(Path));
}

bool editor::isApiHeader(StringRef Name) {
  return llvm::any_of(
      IncludeFolders, [&, Root = findIncludeRoot()](StringRef Folder) {
        return !Folder.empty() && !Folder.ends_with("ascc_std") &&
               llvm::sys::fs::is_regular_file(Root + Folder + "/" + Name);
      });
}

static bool isKernelWord(StringRef Word) {
  static constexpr StringRef Words[] = {
#define MEMORY(Name, Keyword, ...) Keyword,
#include "ascc/ABI/Memories.def"
      "__aicore__",  "__vector__",  "__cube__",        "__mix__",
      "__simt_vf__", "__simd_vf__", "__simt_callee__", "__simd_callee__",
      "__callee__",  "GM_ADDR",     "AscendC",         "ASCC_API"};
  return llvm::is_contained(Words, Word);
}

static bool isKernelApi(StringRef Header) {
  return !Header.starts_with("acl/") && !Header.starts_with("tiling/") &&
         Header.ends_with(".h") &&
         (isMissingHeader(Header) || isApiHeader(Header));
}

static bool scan(StringRef Path, const std::string &Text,
                 llvm::StringSet<> &Seen) {
  LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.LineComment = true;
  Lexer Raw({}, Language, Text.data(), Text.data(), Text.data() + Text.size());
  // Host code that shares a header defines the keywords away, or tests them.
  bool IsCondition = false;
  StringRef Previous;
  Token Next;
  for (Raw.LexFromRawLexer(Next); Next.isNot(tok::eof);
       Raw.LexFromRawLexer(Next)) {
    IsCondition &= !Next.isAtStartOfLine();
    StringRef Word = Next.is(tok::raw_identifier) ? Next.getRawIdentifier()
                     : Next.is(tok::hash)         ? "#"
                                                  : "";
    IsCondition |= Previous == "#" && Word != "define";
    if (!Word.empty() && !IsCondition && Previous != "define" &&
        isKernelWord(Word))
      return true;
    if (std::exchange(Previous, Word) != "#" || Word != "include")
      continue;

    StringRef Name =
        StringRef(Raw.getBufferLocation())
            .ltrim()
            .substr(1)
            .take_until([](char C) { return StringRef("\">\n").contains(C); });
    SmallString<128> Beside(path::parent_path(Path));
    path::append(Beside, Name);
    path::remove_dots(Beside, /*remove_dot_dot=*/true);
    if (isKernelApi(Name) ||
        (Seen.insert(Beside).second && scan(Beside, contentsOf(Beside), Seen)))
      return true;
  }
  return false;
}

bool editor::looksLikeKernelCode(StringRef Path, StringRef Text) {
  if (project::isSourceFile(Path))
    return project::isKernelSource(Path, Text);
  llvm::StringSet<> Seen;
  return scan(Path, Text.str(), Seen);
}

bool editor::asksForTidy(StringRef Path) {
  while (!(Path = path::parent_path(Path)).empty())
    if (llvm::sys::fs::exists(Path + "/.clang-tidy") ||
        StringRef(contentsOf(Path + "/.clangd")).contains("ClangTidy"))
      return true;
  return false;
}

bool Documents::holdsKernelCode(StringRef Path) {
  std::unique_lock Guard(Lock);
  if (auto Known = HoldsKernelCode.find(Path); Known != HoldsKernelCode.end())
    return Known->second;
  Guard.unlock();
  return looksLikeKernelCode(Path, contentsOf(Path));
}

void Documents::open(StringRef Path, StringRef Text) {
  bool Holds = looksLikeKernelCode(Path, Text);
  std::lock_guard Guard(Lock);
  HoldsKernelCode[Path] = Holds;
}

bool Documents::isAscend(StringRef Path) {
  std::lock_guard Guard(Lock);
  return Ascend.lookup(Path);
}

void Documents::setAscend(StringRef Path, bool IsAscend) {
  std::lock_guard Guard(Lock);
  Ascend[Path] = IsAscend;
}

Documents &editor::documents() {
  // Never destroyed: threads still run while the process exits.
  static auto *All = new Documents;
  return *All;
}
