# find_package(ASC) makes ASC a language that project() and enable_language() can name.
if(CMAKE_VERSION VERSION_LESS 3.16)
  message(FATAL_ERROR "ascc needs CMake 3.16 or later, but this is ${CMAKE_VERSION}.")
endif()

# /lib may be a link to /usr/lib.
get_filename_component(ASC_PREFIX "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(ASC_PREFIX "${ASC_PREFIX}/../../.." ABSOLUTE)
set(ASC_LIT_CONFIG "${ASC_PREFIX}/share/ascc/lit.cfg.py")
# Projects add this one's folders to their search paths, where the vendor's files would come before ascc's.
set(ENV{ASCEND_HOME_PATH} "${ASC_PREFIX}")

if(NOT "${CMAKE_CURRENT_LIST_DIR}" IN_LIST CMAKE_MODULE_PATH)
  list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
  # Host code in C and C++ includes acl/acl.h and links the vendor's libraries by name. Those are links to the runtime,
  # not targets, so a project may have a 'platform' of its own.
  list(APPEND CMAKE_C_STANDARD_INCLUDE_DIRECTORIES "${ASC_PREFIX}/include/ascend")
  list(APPEND CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${ASC_PREFIX}/include/ascend")
  foreach(folder exe_graph op_common op_common/op_host)
    list(APPEND CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${ASC_PREFIX}/include/ascend/${folder}")
  endforeach()
  link_directories("${ASC_PREFIX}/lib/ascc" "${ASC_PREFIX}/lib")
endif()

# Operator projects name the folder in which the vendor's build generates code.
if(NOT ASCEND_AUTOGEN_PATH)
  set(ASCEND_AUTOGEN_PATH "${CMAKE_BINARY_DIR}/autogen")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/KernelLibraries.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/OperatorPackages.cmake")
