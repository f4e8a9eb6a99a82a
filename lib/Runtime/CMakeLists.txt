find_package(Threads REQUIRED)
find_package(Boost REQUIRED CONFIG COMPONENTS context)
find_package(hwy REQUIRED CONFIG)

add_library(asccRuntime OBJECT
  Acl/AclCopies.cpp
  Acl/AclDevice.cpp
  Acl/AclMemory.cpp
  Acl/AclStream.cpp
  Core/CoreChecks.cpp
  Core/CoreMemory.cpp
  Core/CoreObservation.cpp
  Core/CoreSync.cpp
  Core/DebuggerView.cpp
  Core/LaunchState.cpp
  Core/LeftModes.cpp
  Core/MatmulBlocks.cpp
  Core/OperandResolver.cpp
  Core/RegisterLoads.cpp
  Core/RegisterStores.cpp
  Core/RegisterUnit.cpp
  Core/RunningCore.cpp
  Core/SiteTable.cpp
  Core/VectorCalls.cpp
  Entry/CheckInterface.cpp
  Entry/DeviceInterface.cpp
  Entry/EmbeddingInterface.cpp
  Entry/HostedInterface.cpp
  Entry/LaunchInterface.cpp
  Entry/RegisterInterface.cpp
  Entry/ThreadInterface.cpp
  Launch/Crashes.cpp
  Launch/Interrupts.cpp
  Launch/Launch.cpp
  Launch/Profile.cpp
  Memory/GlobalMemory.cpp
  Memory/LentTensors.cpp
  Memory/OnChipMemory.cpp
  Memory/PinnedMemory.cpp
  Memory/Segments.cpp
  Memory/StreamOrder.cpp
  Output/Dump.cpp
  Output/Format.cpp
  Output/KernelOutput.cpp
  Process/Options.cpp
  Process/Reports.cpp
  Process/VectorWidth.cpp
  Simt/RunningThreads.cpp
  Simt/SimtUnit.cpp
  Simt/SyncPoints.cpp
  Simt/ThreadAtomics.cpp
  Simt/ThreadStorage.cpp
  Simt/Updates.cpp
  Simt/WarpScheduler.cpp
  Sync/CrossCoreSync.cpp
  Sync/Polling.cpp
  Sync/Scheduler.cpp
  Units/CrossLane/CompareUnit.cpp
  Units/CrossLane/CrossLaneUnit.cpp
  Units/CrossLane/GatherUnit.cpp
  Units/CrossLane/ReduceUnit.cpp
  Units/CrossLane/SortUnit.cpp
  Units/CrossLane/TransposeUnit.cpp
  Units/Cube/DequantiseUnit.cpp
  Units/Cube/FixpipeUnit.cpp
  Units/Cube/FloatProduct.cpp
  Units/Cube/ImageUnit.cpp
  Units/Cube/MmadUnit.cpp
  Units/Cube/TileUnit.cpp
  Units/Cube/Transposition.cpp
  Units/Elementwise/AtomicUnit.cpp
  Units/Elementwise/CastUnit.cpp
  Units/Elementwise/IntegerUnit.cpp
  Units/Elementwise/MapUnit.cpp
  Units/Elementwise/Numbers.cpp
  Units/Elementwise/VectorUnit.cpp
  Units/Execute.cpp
  Units/HighLevel/HighLevelTask.cpp
  Units/HighLevel/MathUnit.cpp
  Units/HighLevel/NormalizationUnit.cpp
  Units/HighLevel/ReduceAxisUnit.cpp
  Units/HighLevel/SoftMaxUnit.cpp
  Units/HighLevel/SortRowsUnit.cpp
  Units/HighLevel/TransformUnit.cpp
  Units/HighLevel/VectorMath.cpp
  Units/Registers/LaneArithmetic.cpp
  Units/Registers/LaneMoves.cpp
  Units/Registers/LaneReductions.cpp
  Units/Registers/Lanes.cpp
  Units/Registers/MaskFunctions.cpp
  Units/StatusRegister.cpp)
target_include_directories(asccRuntime PUBLIC . ${PROJECT_SOURCE_DIR}/include/ascend)
target_compile_options(asccRuntime PRIVATE -ftls-model=initial-exec -fno-semantic-interposition -ffp-contract=off)
ascc_use_standard_headers(asccRuntime)
target_link_libraries(asccRuntime PUBLIC asccChecker asccSupport Boost::context hwy::hwy hwy::hwy_contrib
  Threads::Threads ${CMAKE_DL_LIBS})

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
