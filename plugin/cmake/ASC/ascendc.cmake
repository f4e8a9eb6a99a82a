# The file that a direct launch project includes from its toolkit's folder 'ascendc_kernel_cmake', which links here.
get_filename_component(_ascc_package "${CMAKE_CURRENT_LIST_FILE}" REALPATH)
get_filename_component(_ascc_package "${_ascc_package}" DIRECTORY)
if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
  set(CMAKE_INSTALL_PREFIX "${CMAKE_SOURCE_DIR}/out" CACHE PATH "Where libraries and headers are installed" FORCE)
endif()
include("${_ascc_package}/ASCConfig.cmake")

# The vendor's samples link their programs with this.
if(NOT TARGET host_intf_pub)
  add_library(host_intf_pub INTERFACE IMPORTED GLOBAL)
  target_include_directories(host_intf_pub INTERFACE "${ASC_PREFIX}/include/ascend")
  target_link_libraries(host_intf_pub INTERFACE "${ASC_PREFIX}/lib/libascc_rt.so")
endif()
