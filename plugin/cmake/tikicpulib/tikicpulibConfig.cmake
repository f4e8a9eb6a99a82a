# find_package(tikicpulib): the targets that the vendor's CPU tests link, such as tikicpulib::Ascend910B1.
get_filename_component(_ascc_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(_ascc_prefix "${_ascc_prefix}/../../.." ABSOLUTE)

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang" OR NOT CMAKE_CXX_COMPILER_VERSION MATCHES "^22[.]")
  set(tikicpulib_FOUND FALSE)
  set(tikicpulib_NOT_FOUND_MESSAGE "ascc compiles tests with Clang 22: configure with -DCMAKE_CXX_COMPILER=clang++-22")
  return()
endif()

# CMake needs each name of a target spelled out. The plugin knows which product it means.
foreach(_ascc_chip 910B 910B1 910B2 910B3 910B4 910_93 910_9391 910_95 910_9599 950 950PR_9589 950PR_9599 310B 310B1
    310P 310P1 310P3 910 910A)
  string(TOLOWER ${_ascc_chip} _ascc_lower)
  foreach(_ascc_target tikicpulib::Ascend${_ascc_chip} tikicpulib::ascend${_ascc_chip} tikicpulib::ascend${_ascc_lower})
    if(TARGET ${_ascc_target})
      continue()
    endif()
    add_library(${_ascc_target} INTERFACE IMPORTED)
    target_compile_features(${_ascc_target} INTERFACE cxx_std_17)
    target_compile_definitions(${_ascc_target} INTERFACE ASCENDC_CPU_DEBUG=1 __CCE_KT_TEST__=1)
    target_compile_options(${_ascc_target} INTERFACE "-fplugin=${_ascc_prefix}/lib/libascc.so"
      -fplugin-arg-ascc-product=Ascend${_ascc_chip})
    target_include_directories(${_ascc_target} INTERFACE "${_ascc_prefix}/include/ascend")
    target_link_libraries(${_ascc_target} INTERFACE "${_ascc_prefix}/lib/libascc_rt.so"
      "${_ascc_prefix}/lib/libascc_ophost.so")
  endforeach()
endforeach()
