//===- keywords.h - The keywords of Ascend C --------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_KEYWORDS_H
#define ASCC_ASCEND_ASCC_DETAIL_KEYWORDS_H

#if !__has_attribute(ascc_function)
#error                                                                         \
    "Ascend C needs the ascc plugin: compile with ascc, or with -fplugin=libascc.so"
#endif

/// Whether the product has a feature of Products.def, in C++ or in an #if.
#define ASCC_HAS(feature) __ASCC_HAS_##feature()

// The annotation says what a function is, in the AST and in IR alike. The
// plugin's attribute tells Sema which side it is on.
#define __ASCC_FUNCTION(keyword, side)                                         \
  __attribute__((annotate("ascc." keyword), ascc_function(side)))

#define __global__ __ASCC_FUNCTION("global", "kernel")
#define __host__ __ASCC_FUNCTION("host", "host")
#define __aicore__ __ASCC_FUNCTION("aicore", "device")
#define __host_aicore__ __host__ __aicore__
#define __aicpu__ __ASCC_FUNCTION("aicpu", "device")
#define __sk__ __ASCC_FUNCTION("sk", "device")
#define __simt_vf__ __ASCC_FUNCTION("simt_vf", "device")
#define __simd_vf__ __ASCC_FUNCTION("simd_vf", "device")
#define __simt_callee__ __ASCC_FUNCTION("simt_callee", "device")
#define __simd_callee__ __ASCC_FUNCTION("simd_callee", "device")
#define __callee__ __ASCC_FUNCTION("callee", "device")

#define __vector__ __attribute__((annotate("ascc.vector")))
#define __cube__ __attribute__((annotate("ascc.cube")))
#define __mix__(...) __attribute__((annotate("ascc.mix", __VA_ARGS__)))
#define __schedmode__(...)                                                     \
  __attribute__((annotate("ascc.schedmode", __VA_ARGS__)))
#define __launch_bounds__(...)                                                 \
  __attribute__((annotate("ascc.launch_bounds", __VA_ARGS__)))
#define __maxnreg__(...) __attribute__((annotate("ascc.maxnreg", __VA_ARGS__)))
#define __align__(...) __attribute__((aligned(__VA_ARGS__)))
#ifndef __forceinline__
#define __forceinline__ __inline__ __attribute__((always_inline))
#endif

// The numbers are those of ascc/ABI/Memories.def. The plugin defines those for
// global memory and UB at each use, so that a 'const char *' takes a literal.
#define __ASCC_ON_CHIP(number)                                                 \
  __attribute__((address_space(number), ascc_on_chip))
#define __ASCC_GM_SPACE__ 1
#define __gm__ __attribute__((address_space(__ASCC_GM_SPACE__)))
#define __ASCC_UB_SPACE__ 2
#define __ubuf__ __ASCC_ON_CHIP(__ASCC_UB_SPACE__)
#define __cbuf__ __ASCC_ON_CHIP(3)
#define __ca__ __ASCC_ON_CHIP(4)
#define __cb__ __ASCC_ON_CHIP(5)
#define __cc__ __ASCC_ON_CHIP(6)
#define __fbuf__ __ASCC_ON_CHIP(7)
#define __biasbuf__ __ASCC_ON_CHIP(8)
#define __ssbuf__ __ASCC_ON_CHIP(9)
#define __local_mem__ __ubuf__

/// Gives each core its own copy of a variable at file scope.
#define __BLOCK_LOCAL__ __attribute__((section(__ASCC_BLOCK_LOCALS)))

#define GM_ADDR __gm__ uint8_t *

// Hints to the vendor's compiler that change nothing about a kernel's result.
#define __no_simd_vf_fusion__
#define __kfc_workspace__
#define __inout_pipe__(...)

// The API has no line information, so reports and debuggers show its caller.
#define ASCC_API __attribute__((device, nodebug)) inline
/// For SIMT threads.
#define ASCC_SIMT_API __attribute__((annotate("ascc.simt_callee"))) ASCC_API
/// For every kind of device function.
#define ASCC_DEVICE_API __attribute__((annotate("ascc.callee"))) ASCC_API
/// For host and device.
#define ASCC_COMMON_API __attribute__((host, always_inline)) ASCC_API
/// Declares a documented overload that does not exist here; a call is an error.
#define ASCC_NOT_MODELLED(form)                                                \
  __attribute__((device, annotate("ascc.not_modelled", form)))
/// Limits the first type argument other than void, or the one named Element, to
/// the Types of the API's record, or to those of one of its Variants.
#define ASCC_ELEMENT_TYPES(variant)                                            \
  __attribute__((annotate("ascc.types", #variant, 0)))
/// The same with the RepeatTypes, for an overload with a mask and repeats.
#define ASCC_REPEAT_TYPES(variant)                                             \
  __attribute__((annotate("ascc.types", #variant, 1)))
/// Makes a call break a rule unless a constant holds. The text follows the
/// function's name in the report.
#define ASCC_REQUIRES(condition, rule, text)                                   \
  __attribute__((annotate("ascc.requires", int(condition), rule, text)))
/// Marks a barrier, or a flag whose id is the last argument, for 'kernel-type'.
#define ASCC_BETWEEN_CORES(mode, isBarrier)                                    \
  __attribute__((annotate("ascc.between_cores", int(mode), int(isBarrier))))
/// Marks a class that stands for a type that is built in on the device.
#define ASCC_BUILTIN_TYPE __attribute__((annotate("ascc.builtin_type")))
/// Marks a structure whose fields 'field-range' watches.
#define ASCC_PARAMETERS __attribute__((annotate("ascc.parameters")))

#endif // ASCC_ASCEND_ASCC_DETAIL_KEYWORDS_H
