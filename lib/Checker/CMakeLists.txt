find_package(nlohmann_json 3 REQUIRED CONFIG)

add_library(asccChecker STATIC
  Cores/CoreOrder.cpp
  Cores/CoreRace.cpp
  Cores/Footprints.cpp
  Cores/PolledFlags.cpp
  Cores/StaleCache.cpp
  Data/CubeFlows.cpp
  Data/HighLevelFlows.cpp
  Data/PlainAccesses.cpp
  Data/Uninit.cpp
  Observer.cpp
  Pipes/AccessHistory.cpp
  Pipes/EventIds.cpp
  Pipes/PipeHazard.cpp
  Pipes/Trace.cpp
  Pipes/Traps.cpp
  Poison.cpp
  Profile/Advice.cpp
  Profile/Barriers.cpp
  Profile/CoreProfile.cpp
  Profile/LaunchProfile.cpp
  Profile/Rates.cpp
  Registers/RegisterChecks.cpp
  Report.cpp
  Sarif.cpp
  Threads/AdmittedRanges.cpp
  Threads/BlockFootprints.cpp
  Threads/RunOverlaps.cpp
  Threads/ThreadChecks.cpp
  Threads/ThreadLog.cpp
  Threads/ThreadRace.cpp)
target_compile_options(asccChecker PRIVATE -fno-semantic-interposition)
ascc_use_standard_headers(asccChecker)
target_link_libraries(asccChecker PUBLIC asccMachine PRIVATE asccSarif nlohmann_json::nlohmann_json)
