add_library(asccCheck OBJECT
  Kernel.cpp
  Kernels.cpp
  Output.cpp
  Parse.cpp
  Request.cpp
  Schedule.cpp)
target_link_libraries(asccCheck PUBLIC asccInClang asccDriver)
get_target_property(sources asccCheck SOURCES)
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -fexceptions)
