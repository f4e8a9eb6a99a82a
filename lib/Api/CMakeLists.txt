# ascc-tblgen turns the records into tables and headers. It cannot use asccCommon, which waits for those.
add_executable(ascc-tblgen
  TableGen/Declarations.cpp
  TableGen/Main.cpp
  TableGen/Records.cpp
  TableGen/Tables.cpp
  TableGen/Wrappers.cpp)
target_include_directories(ascc-tblgen PRIVATE ${PROJECT_SOURCE_DIR}/include)
# Every other file waits for it, and it runs for a moment.
target_compile_options(ascc-tblgen PRIVATE -O0 -Wall -Wextra $<$<BOOL:${ASCC_WERROR}>:-Werror>)
target_link_libraries(ascc-tblgen PRIVATE
  asccInClang ${LLVM_LIBRARY_DIR}/libLLVMTableGen.a ${ASCC_CLANG_LIBRARY} LLVM)
set_target_properties(ascc-tblgen PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB_RECURSE records CONFIGURE_DEPENDS Records/*.td)
set(tblgen ascc-tblgen ${CMAKE_CURRENT_SOURCE_DIR}/Records/All.td -root ${PROJECT_BINARY_DIR})

set(generated_headers
  adv_api/filter_intf.inc
  adv_api/math_intf.inc
  adv_api/normalization_intf.inc
  adv_api/quantization_intf.inc
  adv_api/reduce_intf.inc
  adv_api/softmax_intf.inc
  adv_api/sort_intf.inc
  adv_api/transform_intf.inc
  ascc_detail/intrinsics/intrinsics.inc
  ascc_detail/simt/float_intrinsics.inc
  basic_api/kernel_operator_vec_binary_intf.inc
  basic_api/kernel_operator_vec_binary_scalar_intf.inc
  basic_api/kernel_operator_vec_mulcast_intf.inc
  basic_api/kernel_operator_vec_ternary_scalar_intf.inc
  basic_api/kernel_operator_vec_unary_intf.inc
  basic_api/kernel_operator_vec_vconv_intf.inc
  basic_api/reg_compute/kernel_reg_compute_datacopy_intf.inc
  basic_api/reg_compute/kernel_reg_compute_gather_mask_intf.inc
  basic_api/reg_compute/kernel_reg_compute_maskreg_intf.inc
  basic_api/reg_compute/kernel_reg_compute_vec_binary_intf.inc
  basic_api/reg_compute/kernel_reg_compute_vec_binary_scalar_intf.inc
  basic_api/reg_compute/kernel_reg_compute_vec_cmpsel_intf.inc
  basic_api/reg_compute/kernel_reg_compute_vec_fused_intf.inc
  basic_api/reg_compute/kernel_reg_compute_vec_interleave_intf.inc
  basic_api/reg_compute/kernel_reg_compute_vec_reduce_intf.inc
  basic_api/reg_compute/kernel_reg_compute_vec_ternary_scalar_intf.inc
  basic_api/reg_compute/kernel_reg_compute_vec_unary_intf.inc
  c_api/cube_compute/cube_compute.inc
  c_api/cube_datamove/fill.inc
  c_api/cube_datamove/from_l0c.inc
  c_api/reg_compute/accesses.inc
  c_api/reg_compute/conversions.inc
  c_api/reg_compute/functions.inc
  c_api/reg_compute/masks.inc
  c_api/scalar_compute/scalar_compute.inc
  c_api/vector_compute/arithmetic.inc
  c_api/vector_compute/compare.inc
  c_api/vector_compute/conversions.inc
  c_api/vector_compute/reduce.inc
  simt_api/asc_bf16.inc
  simt_api/asc_fp16.inc
  simt_api/older_library.inc)
list(TRANSFORM generated_headers PREPEND include/ascend/)
list(APPEND generated_headers include/ascc/ABI/ElementwiseOps.def)

set(generated ${generated_headers} lib/Api/ApiTable.inc lib/Api/Coverage.md lib/Api/MixedTypes.inc)
list(JOIN generated , names)
list(TRANSFORM generated PREPEND ${PROJECT_BINARY_DIR}/)
add_custom_command(OUTPUT ${generated} COMMAND ${tblgen} -write ${names} DEPENDS ascc-tblgen ${records}
  COMMENT "Generating tables and wrappers from the records of the APIs")

# The build folder gets a copy of what kernels include, so that the generated headers lie beside the others.
file(GLOB_RECURSE written_headers RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/include/ascend/* ${PROJECT_SOURCE_DIR}/include/ascc/ABI/*)
list(APPEND written_headers include/ascc/inspect.h)
include(HighLevelHeaders.cmake)
set(ASCC_KERNEL_HEADERS ${written_headers} ${generated_headers} ${forwarding_headers}
  CACHE INTERNAL "Below the build folder")
set(headers ${generated})
if(NOT PROJECT_BINARY_DIR STREQUAL PROJECT_SOURCE_DIR)
  # Nothing may be written through a link, and a header that has left the checkout must not linger.
  if(IS_SYMLINK ${PROJECT_BINARY_DIR}/include)
    file(REMOVE ${PROJECT_BINARY_DIR}/include)
  endif()
  file(GLOB_RECURSE stale RELATIVE ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/include/*)
  list(REMOVE_ITEM stale ${ASCC_KERNEL_HEADERS})
  foreach(header ${stale})
    file(REMOVE ${PROJECT_BINARY_DIR}/${header})
  endforeach()

  foreach(header ${written_headers})
    add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/${header}
      COMMAND ${CMAKE_COMMAND} -E copy_if_different ${PROJECT_SOURCE_DIR}/${header} ${PROJECT_BINARY_DIR}/${header}
      DEPENDS ${PROJECT_SOURCE_DIR}/${header} COMMENT "Copying ${header}")
    list(APPEND headers ${PROJECT_BINARY_DIR}/${header})
  endforeach()
endif()
add_custom_target(asccHeaders DEPENDS ${headers})
add_dependencies(asccCommon asccHeaders)
# ascc's own code reads the checkout's headers, which name ElementwiseOps.def with its folder and without.
target_include_directories(asccCommon INTERFACE ${PROJECT_BINARY_DIR}/include ${PROJECT_BINARY_DIR}/include/ascc/ABI)

add_library(asccApi STATIC
  ApiTable.cpp
  Casts.cpp)
target_include_directories(asccApi PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(asccApi PUBLIC asccFindings)

# Once the plugin can parse the headers, what they declare is compared with the records. Between them, these two
# products have every overload.
add_library(asccListDeclarations MODULE ListDeclarations.cpp)
ascc_use_clang_headers(asccListDeclarations)
set_target_properties(asccListDeclarations PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(listings dav-2201.txt dav-3510.txt)
foreach(listing ${listings})
  get_filename_component(product ${listing} NAME_WE)
  add_custom_command(OUTPUT ${listing}
    COMMAND ascc --npu-arch=${product} -fsyntax-only -fplugin=$<TARGET_FILE:asccListDeclarations>
            ${CMAKE_CURRENT_SOURCE_DIR}/AllHeaders.asc > ${listing}
    DEPENDS AllHeaders.asc ${headers} ascc asccPlugin asccListDeclarations
    COMMENT "Listing what the headers declare on ${product}")
endforeach()
list(JOIN listings , names)
add_custom_command(OUTPUT checked COMMAND ${tblgen} -check ${names} COMMAND ${CMAKE_COMMAND} -E touch checked
  DEPENDS ascc-tblgen ${records} ${listings} COMMENT "Comparing the records with the headers")
add_custom_target(asccCheckedRecords ALL DEPENDS checked)
add_dependencies(asccCheckedRecords asccHeaders)
