add_library(asccCheck OBJECT
  Check.cpp
  CheckOptions.cpp
  Discovery.cpp
  Kernel.cpp
  Output.cpp
  Parse.cpp
  Schedule.cpp)
target_link_libraries(asccCheck PUBLIC asccDriver)
