# The links through which other programs find ascc's files. Installing and packing include this.

function(ascc_link link target)
  get_filename_component(folder "${link}" DIRECTORY)
  file(RELATIVE_PATH relative "${folder}" "${target}")
  file(MAKE_DIRECTORY "${folder}")
  file(CREATE_LINK "${relative}" "${link}" SYMBOLIC)
endfunction()

# Where projects look below the folder of the vendor's toolkit.
function(ascc_link_toolkit toolkit prefix)
  foreach(part compiler tools)
    ascc_link("${toolkit}/${part}/tikcpp/ascendc_kernel_cmake/ascendc.cmake" "${prefix}/lib/cmake/ASC/ascendc.cmake")
  endforeach()
  ascc_link("${toolkit}/tools/tikicpulib/lib/cmake/tikicpulib" "${prefix}/lib/cmake/tikicpulib")
endfunction()

function(ascc_link_installation prefix)
  ascc_link_toolkit("${prefix}" "${prefix}")
  ascc_link("${prefix}/lib/libascc_rt.so-gdb.py" "${prefix}/share/ascc/gdb.py")
endfunction()

# /usr is no place for a toolkit's folders, and Debian's gdb and Python have their own places to look.
function(ascc_link_debian_package usr)
  file(REMOVE_RECURSE "${usr}/compiler" "${usr}/tools" "${usr}/lib/libascc_rt.so-gdb.py")
  ascc_link_toolkit("${usr}/lib/ascc" "${usr}")
  ascc_link("${usr}/share/gdb/auto-load/usr/lib/libascc_rt.so-gdb.py" "${usr}/share/ascc/gdb.py")
  ascc_link("${usr}/lib/python3/dist-packages/ascc" "${usr}/lib/python/ascc")
endfunction()

if(CPACK_GENERATOR STREQUAL "DEB")
  ascc_link_debian_package("${CPACK_TEMPORARY_DIRECTORY}/usr")
endif()
