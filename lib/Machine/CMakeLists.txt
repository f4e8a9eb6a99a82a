add_library(asccMachine STATIC
  ApiTable.cpp
  Casts.cpp
  Chips.cpp
  CrossLane.cpp
  CubeWork.cpp
  FillValue.cpp
  Hazards.cpp
  LaunchLimits.cpp
  Layout.cpp
  Routes.cpp
  Shape.cpp
  Target.cpp)
target_link_libraries(asccMachine PUBLIC asccCommon)
