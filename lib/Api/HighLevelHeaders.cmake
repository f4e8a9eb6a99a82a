# The vendor has a header for each high-level function and for its tiling, under a current path and former ones. Each
# of those leads to ascc's one header for kernels, or to that for the host. This sets forwarding_headers.
set(headers_activation geglu gelu logsoftmax reglu sigmoid silu simplesoftmax softmax softmaxflash softmaxflashv2
  softmaxflashv3 softmaxgrad swiglu swish)
set(headers_filter dropout)
set(headers_index arithprogression)
set(headers_math acos acosh asin asinh atan atanh axpy bitwise_and bitwise_not bitwise_or bitwise_xor ceil clamp cos
  cosh cumsum digamma erf erfc exp floor fma fmod frac hypot is_finite is_inf is_nan lgamma log logical_and logical_ands
  logical_not logical_or logical_ors logical_xor philox power rint round sign sin sincos sinh tan tanh trunc where xor)
set(headers_normalization batchnorm deepnorm groupnorm layernorm layernormgrad layernormgradbeta normalize rmsnorm
  welfordfinalize)
set(headers_pad broadcast pad)
set(headers_quantization antiquantize ascend_antiquant ascend_dequant ascend_quant dequantize quantize)
set(headers_reduce mean reduce reduce_xor_sum sum)
set(headers_select selectwithbytesmask)
set(headers_sort sort topk)
set(headers_transpose confusion_transpose transdata)

set(for_kernels lib/pad/kernel_operator_pad_intf.h)
set(for_hosts adv_api/math/axpy_tiling_intf.h tiling/broadcast/broadcast_tiling.h tiling/sort/sort_tiling_intf.h)
foreach(family activation filter index math normalization pad quantization reduce select sort transpose)
  foreach(name ${headers_${family}})
    set(stem ${family}/${name})
    list(APPEND for_kernels adv_api/${stem}.h lib/${stem}.h ${stem}.h)
    list(APPEND for_hosts adv_api/${stem}_tiling.h lib/${stem}_tiling.h tiling/${stem}_tiling.h)
  endforeach()
endforeach()

function(ascc_forward_headers target)
  foreach(header ${ARGN})
    get_filename_component(folder ${header} DIRECTORY)
    file(RELATIVE_PATH path /${folder} /${target})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/ascend/${header}
      CONTENT "// One of the vendor's names for this header.\n#include \"${path}\"\n")
  endforeach()
endfunction()
ascc_forward_headers(kernel_operator.h ${for_kernels})
ascc_forward_headers(tiling/tiling_api.h ${for_hosts})
set(forwarding_headers ${for_kernels} ${for_hosts})
list(TRANSFORM forwarding_headers PREPEND include/ascend/)
