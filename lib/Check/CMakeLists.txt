add_library(asccCheck OBJECT
  Cache.cpp
  Check.cpp
  CheckOptions.cpp
  Compiler.cpp
  DiagnosticMerger.cpp
  Fixes.cpp
  KernelCheck.cpp
  Scheduler.cpp
  Verdict.cpp
  Results/Baseline.cpp
  Results/Identity.cpp
  Results/Output.cpp
  Results/ReportFiles.cpp
  Results/Table.cpp
  Selection/Builds.cpp
  Selection/Configuration.cpp
  Selection/Discovery.cpp)
target_link_libraries(asccCheck PUBLIC asccDriver asccSarif)
ascc_precompile(asccCheck <llvm/ADT/StringExtras.h> <llvm/Option/OptTable.h> <llvm/Support/FormatVariadic.h>
  <llvm/Support/JSON.h> <filesystem> <map> <mutex> <set>)
