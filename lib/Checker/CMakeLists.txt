find_package(nlohmann_json 3 REQUIRED CONFIG)

add_library(asccChecker STATIC
  CoreOrder.cpp
  CoreRace.cpp
  CubeFlows.cpp
  EventIds.cpp
  Footprints.cpp
  Observer.cpp
  PipeHazard.cpp
  PlainAccesses.cpp
  Poison.cpp
  PolledFlags.cpp
  Report.cpp
  Sarif.cpp
  StaleCache.cpp
  ThreadChecks.cpp
  ThreadLog.cpp
  ThreadRace.cpp
  Trace.cpp
  Traps.cpp
  Uninit.cpp)
target_compile_options(asccChecker PRIVATE -fno-semantic-interposition)
ascc_use_standard_headers(asccChecker)
target_link_libraries(asccChecker PUBLIC asccMachine PRIVATE asccSarif nlohmann_json::nlohmann_json)
