//===- Main.cpp - ascc-tblgen, which reads the records of the APIs --------===//

#include "Declarations.h"
#include "Tables.h"
#include "Wrappers.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"

using namespace ascc::tblgen;
using namespace llvm;

static cl::opt<std::string> Input(cl::Positional, cl::Required,
                                  cl::desc("<records>"));
static cl::opt<std::string> Root("root", cl::Required,
                                 cl::desc("The top of the build folder"));
static cl::list<std::string>
    Outputs("write", cl::CommaSeparated,
            cl::desc("All the files to generate, below the root"));
static cl::list<std::string>
    Listings("check", cl::CommaSeparated,
             cl::desc("Lists of declarations to compare with the records"));

/// Leaves an equal file alone, so that nothing is rebuilt for it.
static void writeIfChanged(const std::string &Path, StringRef Text) {
  if (auto Old = MemoryBuffer::getFile(Path);
      Old && (*Old)->getBuffer() == Text)
    return;
  if (std::error_code Failure =
          sys::fs::create_directories(sys::path::parent_path(Path)))
    PrintFatalError(Path + ": " + Failure.message());
  if (Error Failure = writeToOutput(Path, [&](raw_ostream &Stream) {
        Stream << Text;
        return Error::success();
      }))
    PrintFatalError(toString(std::move(Failure)));
}

static void generate(const RecordKeeper &Records, ArrayRef<Api> Apis) {
  const std::string Notice = "// Generated from the records in ascc's "
                             "lib/Api/Records. Do not edit.\n\n";
  std::map<std::string, std::string> Files = {
      {"include/ascc/ABI/ElementwiseOps.def",
       Notice + emitElementwiseOps(Records)},
      {"lib/Api/ApiTable.inc", Notice + emitApiTable(Records, Apis)},
      {"lib/Api/MixedTypes.inc", Notice + emitMixedTypes(Records)},
      {"lib/Api/Coverage.md", emitCoverage(Records, Apis)}};
  for (const auto &[Header, Text] : emitWrappers(Apis))
    Files["include/ascend/" + Header] = Notice + Text;

  for (const std::string &Path : Outputs)
    if (!Files.count(Path))
      PrintFatalError("no record goes into '" + Path + "'");
  for (const auto &[Path, Text] : Files) {
    if (!is_contained(Outputs, Path))
      PrintFatalError("lib/Api/CMakeLists.txt does not list '" + Path + "'");
    writeIfChanged(Root + "/" + Path, Text);
  }
}

static void check(const RecordKeeper &Records, ArrayRef<Api> Apis) {
  std::string All;
  for (const std::string &Path : Listings) {
    auto File = MemoryBuffer::getFile(Path);
    if (!File)
      PrintFatalError(Path + ": " + File.getError().message());
    All += (*File)->getBuffer();
  }
  checkDeclarations(Apis, All);
  checkMissingHeaders(Records, Root + "/include/ascend");
}

int main(int Count, char **Arguments) {
  cl::ParseCommandLineOptions(Count, Arguments);
  RecordKeeper Records;
  parseRecords(Input, Records);
  const std::vector<Api> Apis = readApis(Records);
  if (!Outputs.empty())
    generate(Records, Apis);
  if (!Listings.empty())
    check(Records, Apis);
  return ErrorsPrinted ? 1 : 0;
}
