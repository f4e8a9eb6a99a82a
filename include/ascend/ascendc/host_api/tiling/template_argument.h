//===- template_argument.h - The instances of a template kernel -*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCENDC_HOST_API_TILING_TEMPLATE_ARGUMENT_H
#define ASCC_ASCEND_ASCENDC_HOST_API_TILING_TEMPLATE_ARGUMENT_H

#include "../../../../ascc/ABI/TemplateParameters.h"
#include "../../../graph/c_types.h"

#define ASCENDC_TPL_1_BW 1
#define ASCENDC_TPL_2_BW 2
#define ASCENDC_TPL_4_BW 4
#define ASCENDC_TPL_8_BW 8

// The numbers are those of ValueList and of KernelMetaType.
#define ASCENDC_TPL_UI_RANGE 0
#define ASCENDC_TPL_UI_LIST 1
#define ASCENDC_TPL_UI_MIX 2
#define ASCENDC_TPL_AIV_ONLY 0
#define ASCENDC_TPL_AIC_ONLY 1
#define ASCENDC_TPL_MIX_AIV_1_0 2
#define ASCENDC_TPL_MIX_AIC_1_0 3
#define ASCENDC_TPL_MIX_AIC_1_1 4
#define ASCENDC_TPL_MIX_AIC_1_2 5
#define ASCENDC_TPL_AICORE 6
#define ASCENDC_TPL_VECTORCORE 7
#define ASCENDC_TPL_MIX_AICORE 8
#define ASCENDC_TPL_MIX_VECTOR_CORE 9

/// Stands for the data type or format of an input or output of the operator.
#define ASCENDC_TPL_INPUT(index) (::ascc::tpl::FirstInput + (index))
#define ASCENDC_TPL_OUTPUT(index) (::ascc::tpl::FirstOutput + (index))

namespace ascc::tpl {
/// Of the overloads that take one of these, Latest picks the highest.
template <int Number> struct Rank : Rank<Number - 1> {};
template <> struct Rank<0> {};
inline constexpr Rank<255> *Latest = nullptr;
} // namespace ascc::tpl

#define __ASCC_TPL(kind, name, bits, ...)                                      \
  ::ascc::tpl::Parameter {                                                     \
    ::ascc::tpl::Kind::kind, name, bits, { __VA_ARGS__ }                       \
  }

#define ASCENDC_TPL_DTYPE_DECL(x, ...) __ASCC_TPL(DataType, #x, 8, __VA_ARGS__)
#define ASCENDC_TPL_DATATYPE_DECL(x, ...)                                      \
  __ASCC_TPL(DataType, #x, 8, __VA_ARGS__)
#define ASCENDC_TPL_FORMAT_DECL(x, ...) __ASCC_TPL(Format, #x, 8, __VA_ARGS__)
#define ASCENDC_TPL_UINT_DECL(x, bits, ...)                                    \
  __ASCC_TPL(Number, #x, bits, __VA_ARGS__)
#define ASCENDC_TPL_BOOL_DECL(x, ...) __ASCC_TPL(Truth, #x, 1, __VA_ARGS__)
#define ASCENDC_TPL_KERNEL_TYPE_DECL(x, ...)                                   \
  __ASCC_TPL(KernelType, #x, 8, __VA_ARGS__)

#define ASCENDC_TPL_DTYPE_SEL(x, ...) __ASCC_TPL(DataType, #x, 0, __VA_ARGS__)
#define ASCENDC_TPL_DATATYPE_SEL(x, ...)                                       \
  __ASCC_TPL(DataType, #x, 0, __VA_ARGS__)
#define ASCENDC_TPL_FORMAT_SEL(x, ...) __ASCC_TPL(Format, #x, 0, __VA_ARGS__)
#define ASCENDC_TPL_UINT_SEL(x, ...) __ASCC_TPL(Number, #x, 0, __VA_ARGS__)
#define ASCENDC_TPL_BOOL_SEL(x, ...) __ASCC_TPL(Truth, #x, 0, __VA_ARGS__)
#define ASCENDC_TPL_SHARED_KERNEL_TYPE_SEL(x, ...)                             \
  __ASCC_TPL(KernelType, #x, 0, __VA_ARGS__)
#define ASCENDC_TPL_KERNEL_TYPE_SEL(...)                                       \
  __ASCC_TPL(KernelType, "", 0, __VA_ARGS__)
#define ASCENDC_TPL_DETERMINISTIC_SEL(...)                                     \
  __ASCC_TPL(Deterministic, "", 0, __VA_ARGS__)
#define ASCENDC_TPL_TILING_STRUCT_SEL(...) __ASCC_TPL(TilingStruct, "", 0, )

#ifdef __ASCC__
#define __ASCC_TPL_NOTE(list, number)
#else
#define __ASCC_TPL_NOTE(list, number)                                          \
  [[maybe_unused]] static const bool __ascc_noted##number =                    \
      __ascc_note_tpl_##list &&                                                \
      (__ascc_note_tpl_##list(__ascc_tpl_##list##number), true);
#endif

// The plugin reads these variables. Their headers often have no guard.
#define __ASCC_TPL_LIST(type, list, number, ...)                               \
  static constexpr ::ascc::tpl::type __ascc_tpl_##list##number = {             \
      __VA_ARGS__};                                                            \
  __ASCC_TPL_NOTE(list, number)                                                \
  static constexpr ::ascc::tpl::type __ascc_tpl_##list(                        \
      ::ascc::tpl::Rank<number % 256> *) {                                     \
    return __ascc_tpl_##list##number;                                          \
  }
#define __ASCC_TPL_NUMBERED(...) __ASCC_TPL_LIST(__VA_ARGS__)

/// Declares the kernel's template parameters, and the values that each may
/// have.
#define ASCENDC_TPL_ARGS_DECL(op, ...)                                         \
  __ASCC_TPL_NUMBERED(Parameters, declared, __COUNTER__, __VA_ARGS__)
/// Lists the combinations that exist, each an ASCENDC_TPL_ARGS_SEL.
#define ASCENDC_TPL_SEL(...)                                                   \
  __ASCC_TPL_NUMBERED(Selections, selected, __COUNTER__, __VA_ARGS__)
#define ASCENDC_TPL_ARGS_SEL(...)                                              \
  ::ascc::tpl::Selection {                                                     \
    {                                                                          \
      __VA_ARGS__                                                              \
    }                                                                          \
  }

/// The tiling key of these template arguments; all ones if none is selected.
#define GET_TPL_TILING_KEY(...)                                                \
  ::ascc::tpl::encode(__ascc_tpl_declared(::ascc::tpl::Latest),                \
                      __ascc_tpl_selected(::ascc::tpl::Latest), {__VA_ARGS__})
/// Gives that key to the context of a tiling function.
#define ASCENDC_TPL_SEL_PARAM(context, ...)                                    \
  (context)->SetTilingKey(GET_TPL_TILING_KEY(__VA_ARGS__))

#endif // ASCC_ASCEND_ASCENDC_HOST_API_TILING_TEMPLATE_ARGUMENT_H
