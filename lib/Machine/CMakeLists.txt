add_library(asccMachine STATIC
  CrossLane.cpp
  CubeWork.cpp
  FillValue.cpp
  Hazards.cpp
  LaunchLimits.cpp
  Layout.cpp
  MatmulLimits.cpp
  Routes.cpp
  Shape.cpp)
target_link_libraries(asccMachine PUBLIC asccApi)
