add_library(ascc_ophost SHARED
  Buffers.cpp
  Calls.cpp
  ContextBuilder.cpp
  Contexts.cpp
  DefinitionReader.cpp
  Log.cpp
  OpDef.cpp
  Platform.cpp
  Registry.cpp
  SecureC.cpp
  ShapeHelpers.cpp
  TemplateKeys.cpp
  Tensors.cpp
  TilingHelpers.cpp
  Types.cpp)
target_include_directories(ascc_ophost PRIVATE ${PROJECT_SOURCE_DIR}/include/ascend)
# Log lines name their file, and an installation must not depend on where it was built.
target_compile_options(ascc_ophost PRIVATE -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
target_link_libraries(ascc_ophost PUBLIC asccCommon PRIVATE asccTarget ${CMAKE_DL_LIBS})
ascc_precompile(ascc_ophost <algorithm> <cmath> <deque> <iostream> <list> <map> <memory> <optional> <set> <sstream>
  <variant> <vector>)
# A program that loads it may have its own copy of asccTarget.
target_link_options(ascc_ophost PRIVATE LINKER:--exclude-libs,ALL LINKER:-z,defs)
