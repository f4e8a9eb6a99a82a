add_library(asccSupport STATIC
  Libraries.cpp
  OutputFile.cpp)
target_link_libraries(asccSupport PUBLIC asccCommon)
