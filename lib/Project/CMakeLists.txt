add_library(asccProject OBJECT
  AuthorCases/AclnnCalls.cpp
  AuthorCases/AuthorCases.cpp
  AuthorCases/Constants.cpp
  AuthorCases/Tables.cpp
  AuthorCases/TilingTests.cpp
  BuildFiles.cpp
  CMakeScript.cpp
  CMakeSyntax.cpp
  Definitions.cpp
  Entities.cpp
  Expression.cpp
  Files.cpp
  HostFiles.cpp
  HostPlan.cpp
  IncludePrefix.cpp
  Keys.cpp
  Plan.cpp
  Source.cpp
  Tiling.cpp)
target_link_libraries(asccProject PUBLIC asccOptions asccMachine asccSupport)
