//===- Cache.cpp - The verdicts of earlier runs ---------------------------===//

#include "ascc/Check/Cache.h"
#include "llvm/Support/BLAKE3.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

namespace {

class Digest {
public:
  /// With its length, so that two lists of texts never give the same bytes.
  void add(StringRef Text) {
    Sum.update(ascc::concat(Text.size(), ":"));
    Sum.update(Text);
  }
  void addAll(const auto &Texts) {
    for (const auto &Text : Texts)
      add(Text);
    add("");
  }
  void addMacros(const project::Macros &Row) { addAll(project::flagsOf(Row)); }
  void addFile(const std::string &Path) {
    add(Path);
    add(project::contentsOf(Path));
  }
  std::string text() { return toHex(Sum.final<16>(), /*LowerCase=*/true); }

private:
  BLAKE3 Sum;
};

} // namespace

static void addInstallation(Digest &Sum, const Compiler &With) {
  for (const char *Part :
       {"/bin/ascc-check", "/bin/ascc-run", "/lib/libascc_plugin.so",
        "/lib/libascc_rt.so", "/lib/libascc_ophost.so"})
    Sum.addFile(With.Root + Part);
  for (const char *Part : {"/include/ascc", "/include/ascend"})
    for (const std::string &Path : project::codeBelow(With.Root + Part))
      Sum.addFile(Path);
  Sum.addFile(With.Clang);
  for (const char *Name :
       {"ASCC_OPTIONS", "ASCC_PLUGIN_ARGS", "CCC_OVERRIDE_OPTIONS"})
    Sum.add(StringRef(std::getenv(Name)));
}

Expected<Cache> Cache::open(const CheckOptions &Options, const Compiler &With,
                            InputsOf Inputs, ArrayRef<std::string> Command) {
  Cache Made(Options, Inputs);
  SmallString<128> Folder(Options.CacheFolder);
  if (Folder.empty() && sys::path::cache_directory(Folder))
    Folder += "/ascc";
  if (!Options.UsesCache)
    return Made;
  // The default may be missing, as for a user without a home folder.
  if (const std::error_code Failure = sys::fs::create_directories(Folder);
      Failure || !sys::fs::is_directory(Folder)) {
    if (Options.CacheFolder.empty())
      return Made;
    return createStringError("cannot make the folder '" + Folder + "'" +
                             (Failure ? ": " + Failure.message() : ""));
  }
  Made.Folder = Folder.str();

  Digest Sum;
  addInstallation(Sum, With);
  Sum.addAll(Command);
  Sum.addAll(Options.Flags);
  Sum.addMacros(Options.Defined);
  Sum.addAll(map_range(Options.TilingKeys, itostr));
  Sum.addAll(std::array{
      Options.TemplateInput, ascc::concat(Options.MaxVariants),
      ascc::concat(int(Options.Explains)),
      ascc::concat(Options.Around.Chip ? Options.Around.Chip->Name : "")});
  Made.Shared = Sum.text();
  return Made;
}

static void addPlan(Digest &Sum, const project::Plan &Project) {
  for (const auto *Builds : {&Project.Builds, &Project.Alternatives}) {
    for (const project::Build &B : *Builds) {
      Sum.add(B.Chip->Name);
      Sum.addAll(B.Flags);
      Sum.addAll(B.searchFlags());
      Sum.add(B.HostFramework);
      for (const project::Macros &Row : B.Types)
        Sum.addMacros(Row);
    }
    Sum.add("");
  }
  Sum.addAll(Project.UnknownProducts);
  Sum.addAll(Project.Unread);
  Sum.add(Project.IsGuess ? "guess" : "");
}

std::string Cache::keyOf(const std::string &File) const {
  if (Folder.empty())
    return "";
  const project::Plan Project = project::planFor(File, Options.Around);
  Digest Sum;
  Sum.add(Shared);
  addPlan(Sum, Project);
  for (const std::string &Path : Inputs(File, Project, Options)) {
    // Nobody can tell what that reads without compiling it.
    if ((project::isHeaderFile(Path) || project::isSourceFile(Path)) &&
        project::sourceAt(Path)->HasComputedInclude)
      return "";
    Sum.addFile(Path);
  }
  return Sum.text();
}

/// LLVM prunes only files with such names.
std::string Cache::pathOf(StringRef Key) const {
  return ascc::concat(Folder, "/llvmcache-", Key);
}

std::optional<Verdict> Cache::find(const std::string &File,
                                   StringRef Key) const {
  const std::string Entry = Key.empty() ? "" : project::contentsOf(pathOf(Key));
  // A file that was damaged on its way to another machine is no entry.
  const auto [Checksum, Text] = StringRef(Entry).split('\n');
  Digest Sum;
  Sum.add(Text);
  std::optional<Verdict> Found =
      Checksum == Sum.text() ? expectedToOptional(json::parse<Verdict>(Text))
                             : std::nullopt;
  if (Found)
    Found->File = File;
  return Found;
}

void Cache::keep(const Verdict &V, StringRef Key) const {
  if (Key.empty() || !V.IsRepeatable || keyOf(V.File) != Key)
    return;
  const std::string Text = formatv("{0}", toJSON(V));
  Digest Sum;
  Sum.add(Text);
  // A full disk costs only time.
  consumeError(writeToOutput(pathOf(Key), [&](raw_ostream &Out) {
    Out << Sum.text() << '\n' << Text;
    return Error::success();
  }));
}

void Cache::prune() const {
  CachePruningPolicy Policy;
  Policy.Expiration = std::chrono::days(30);
  Policy.MaxSizeBytes = uint64_t{1} << 30;
  if (!Folder.empty() && sys::fs::can_write(Folder))
    pruneCache(Folder, Policy);
}
