add_library(asccSupport STATIC
  OutputFile.cpp)
target_link_libraries(asccSupport PUBLIC asccCommon)
