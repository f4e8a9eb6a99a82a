add_library(asccProject OBJECT
  BuildFiles.cpp
  CMakeScript.cpp
  CMakeSyntax.cpp
  Definitions.cpp
  Entities.cpp
  Files.cpp
  HostFiles.cpp
  HostPlan.cpp
  IncludePrefix.cpp
  Keys.cpp
  Plan.cpp
  Source.cpp
  Tiling.cpp)
target_link_libraries(asccProject PUBLIC asccOptions asccMachine asccSupport)
