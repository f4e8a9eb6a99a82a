find_package(Threads REQUIRED)
find_package(Boost REQUIRED CONFIG COMPONENTS context)
find_package(hwy REQUIRED CONFIG)

add_library(asccRuntime OBJECT
  AclCopies.cpp
  AclDevice.cpp
  AclMemory.cpp
  AclStream.cpp
  AtomicUnit.cpp
  CastUnit.cpp
  CheckInterface.cpp
  CompareUnit.cpp
  CoreChecks.cpp
  CoreMemory.cpp
  CoreObservation.cpp
  CoreSync.cpp
  Crashes.cpp
  CrossLaneUnit.cpp
  DeviceInterface.cpp
  Dump.cpp
  Execute.cpp
  FixpipeUnit.cpp
  FloatProduct.cpp
  Format.cpp
  GatherUnit.cpp
  GlobalMemory.cpp
  ImageUnit.cpp
  IntegerUnit.cpp
  KernelOutput.cpp
  Launch.cpp
  LaunchInterface.cpp
  LaunchState.cpp
  LeftModes.cpp
  CrossCoreSync.cpp
  MapUnit.cpp
  MmadUnit.cpp
  Numbers.cpp
  OnChipMemory.cpp
  OperandResolver.cpp
  Options.cpp
  PinnedMemory.cpp
  Polling.cpp
  ReduceUnit.cpp
  Reports.cpp
  RunningCore.cpp
  RunningThreads.cpp
  Scheduler.cpp
  SimtUnit.cpp
  SiteTable.cpp
  SortUnit.cpp
  StatusRegister.cpp
  StreamOrder.cpp
  SyncPoints.cpp
  ThreadAtomics.cpp
  ThreadInterface.cpp
  ThreadStorage.cpp
  TileUnit.cpp
  TransposeUnit.cpp
  Updates.cpp
  VectorCalls.cpp
  VectorUnit.cpp
  WarpScheduler.cpp)
target_include_directories(asccRuntime PUBLIC . ${PROJECT_SOURCE_DIR}/include/ascend)
target_compile_options(asccRuntime PRIVATE -ftls-model=initial-exec -fno-semantic-interposition -ffp-contract=off)
ascc_use_standard_headers(asccRuntime)
target_link_libraries(asccRuntime PUBLIC asccChecker asccSupport Boost::context hwy::hwy Threads::Threads ${CMAKE_DL_LIBS})

# Debian's GCC brings libbacktrace. Without it, a crash names the kernel's last API call in place of its own line.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_LIBRARIES backtrace)
find_file(ASCC_BACKTRACE_HEADER backtrace.h HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} PATH_SUFFIXES include)
check_cxx_source_compiles("#include \"${ASCC_BACKTRACE_HEADER}\"\nint main() { backtrace_create_state(0, 0, 0, 0); }"
  ASCC_HAS_LIBBACKTRACE)
if(ASCC_HAS_LIBBACKTRACE)
  target_compile_definitions(asccRuntime PRIVATE ASCC_BACKTRACE_HEADER="${ASCC_BACKTRACE_HEADER}")
  target_link_libraries(asccRuntime PUBLIC backtrace)
endif()

add_library(ascc_rt SHARED)
target_link_libraries(ascc_rt PRIVATE asccRuntime)
# The library's threads and exit handler stay, so it must not be unloaded.
target_link_options(ascc_rt PRIVATE
  LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/Exports.map LINKER:-z,nodelete LINKER:-z,defs)
# With its full path as its name, '-L<build>/lib -lascc_rt' is all that a program needs.
set_target_properties(ascc_rt PROPERTIES NO_SONAME ON LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/Exports.map)
target_link_options(ascc_rt PRIVATE "LINKER:-soname,${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/libascc_rt.so")
