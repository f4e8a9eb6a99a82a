add_library(asccProject OBJECT
  DeviceCode.cpp
  Entities.cpp
  Expression.cpp
  Files.cpp
  HostFiles.cpp
  HostPlan.cpp
  IncludeClosure.cpp
  IncludePrefix.cpp
  Source.cpp
  Tiling.cpp
  AuthorCases/AclnnCalls.cpp
  AuthorCases/AuthorCases.cpp
  AuthorCases/Constants.cpp
  AuthorCases/Tables.cpp
  AuthorCases/TilingTests.cpp
  Build/BuildFiles.cpp
  Build/CMakeConditions.cpp
  Build/CMakeScript.cpp
  Build/CMakeSyntax.cpp
  Build/CompileCommands.cpp
  Build/ProductChoice.cpp
  Build/Settings.cpp
  Planning/Definitions.cpp
  Planning/Keys.cpp
  Planning/Plan.cpp
  Repository/Headers.cpp
  Repository/Libraries.cpp
  Repository/Repository.cpp
  Repository/Workspace.cpp)
target_include_directories(asccProject PRIVATE .)
target_link_libraries(asccProject PUBLIC asccOptions asccMachine asccSupport)
