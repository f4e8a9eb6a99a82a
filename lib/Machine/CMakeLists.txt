add_library(asccMachine STATIC
  ApiTable.cpp
  FillValue.cpp
  Hazards.cpp
  LaunchLimits.cpp
  Layout.cpp
  Routes.cpp
  Target.cpp)
target_link_libraries(asccMachine PUBLIC asccCommon)
