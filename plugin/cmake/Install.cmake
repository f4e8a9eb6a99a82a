# What an installation holds, and how it is packed. The build folder gets the same layout.
include(CMakePackageConfigHelpers)

# Copies files into the build folder, and later into the installation.
function(ascc_provide destination)
  foreach(file ${ARGN})
    get_filename_component(name ${file} NAME)
    configure_file(${file} ${PROJECT_BINARY_DIR}/${destination}/${name} COPYONLY)
  endforeach()
  install(FILES ${ARGN} DESTINATION ${destination})
endfunction()

file(GLOB package CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/ASC/*)
write_basic_package_version_file(ASCConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
ascc_provide(lib/cmake/ASC ${package} ${PROJECT_BINARY_DIR}/ASCConfigVersion.cmake)
ascc_provide(lib/cmake/tikicpulib ${CMAKE_CURRENT_LIST_DIR}/tikicpulib/tikicpulibConfig.cmake)
ascc_provide(share/ascc ${PROJECT_SOURCE_DIR}/plugin/lit/lit.cfg.py ${PROJECT_SOURCE_DIR}/plugin/python/call_golden.py)
file(GLOB python CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/plugin/python/ascc/*.py)
ascc_provide(lib/python/ascc ${python} ${PROJECT_SOURCE_DIR}/plugin/python/ascc/py.typed)
# Under this name in the checkout, it would hide gdb's own module from mypy.
configure_file(plugin/gdb/ascc_gdb.py share/ascc/gdb.py COPYONLY)
install(FILES plugin/gdb/ascc_gdb.py DESTINATION share/ascc RENAME gdb.py)

set(links ${CMAKE_CURRENT_LIST_DIR}/Links.cmake)
include(${links})
ascc_link_installation(${PROJECT_BINARY_DIR})
install(CODE "include([[${links}]])\n" CODE [[
  get_filename_component(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}" ABSOLUTE)
  ascc_link_installation("${prefix}")]])

# For 'ascc explain' and SARIF, since a system may leave share/doc out.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/rules/*.md ${PROJECT_SOURCE_DIR}/docs/advice/*.md)
ascc_provide(share/ascc/rules ${pages})

# The vendor's libraries that projects link by name. Whatever ascc has of them is in its own two.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/ascc)
foreach(name acl_rt ascend_dump ascendalog ascendc_runtime ascendcl error_manager mmpa msprofiler npu_drv
    platform profapi runtime runtime_camodel)
  file(CREATE_LINK ../libascc_rt.so ${PROJECT_BINARY_DIR}/lib/ascc/lib${name}.so SYMBOLIC)
endforeach()
foreach(name c_sec exe_graph graph_base metadef register tiling_api unified_dlog)
  set(script ${PROJECT_BINARY_DIR}/lib/ascc/lib${name}.so)
  # Writing would follow a link.
  file(REMOVE ${script})
  file(WRITE ${script} "INPUT(../libascc_rt.so AS_NEEDED(../libascc_ophost.so))\n")
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/ascc DESTINATION lib)

# The runtime in the build folder has its path as its name, so the one to install is linked again.
add_library(asccRuntimeToInstall SHARED)
foreach(property SOURCES LINK_LIBRARIES LINK_OPTIONS LINK_DEPENDS)
  get_property(values TARGET ascc_rt PROPERTY ${property})
  list(FILTER values EXCLUDE REGEX "-soname")
  set_property(TARGET asccRuntimeToInstall PROPERTY ${property} ${values})
endforeach()
set_target_properties(asccRuntimeToInstall PROPERTIES
  OUTPUT_NAME ascc_rt LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/to-install)

set(installed ascc ascc-check ascc-run ascc-clangd asccEditor asccPlugin asccPluginProper asccRuntimeToInstall
  ascc_ophost)
add_custom_target(ascc-all DEPENDS ${installed} ascc_rt)
add_dependencies(ascc-all asccCheckedRecords)
install(TARGETS ${installed} RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
foreach(header ${ASCC_KERNEL_HEADERS})
  get_filename_component(folder ${header} DIRECTORY)
  install(FILES ${PROJECT_BINARY_DIR}/${header} DESTINATION ${folder})
endforeach()
install(DIRECTORY docs/ DESTINATION share/doc/ascc)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME ascc-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The ascc project")
set(CPACK_PACKAGE_DESCRIPTION "A Clang plugin, a CPU runtime, an editor server, a CMake package and a Python module for Ascend C.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${links})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "clang-${ASCC_CLANG_MAJOR}, clangd-${ASCC_CLANG_MAJOR}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, gdb, llvm-${ASCC_CLANG_MAJOR}-tools, python3-numpy")
include(CPack)
