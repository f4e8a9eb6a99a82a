add_library(asccCheck OBJECT
  Builds.cpp
  Check.cpp
  CheckOptions.cpp
  Compiler.cpp
  DiagnosticMerger.cpp
  Discovery.cpp
  KernelCheck.cpp
  Output.cpp
  Scheduler.cpp
  Table.cpp
  Verdict.cpp)
target_link_libraries(asccCheck PUBLIC asccDriver asccSarif)
