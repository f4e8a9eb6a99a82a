//===- forms.h - A function and its twin ------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_CUBE_DATAMOVE_FORMS_H
#define ASCC_ASCEND_C_API_CUBE_DATAMOVE_FORMS_H

#include "../../ascc_detail/operands.h"

/// Defines 'name', and 'name_sync', which then waits for every pipe. 'head' is
/// what comes before each, in parentheses.
#define ASCC_WITH_SYNC(head, name, parameters, ...)                            \
  ASCC_LIST head ASCC_API void name parameters {                               \
    using namespace ascc::detail;                                              \
    __VA_ARGS__;                                                               \
  }                                                                            \
  ASCC_LIST head ASCC_API void name##_sync parameters {                        \
    using namespace ascc::detail;                                              \
    __VA_ARGS__;                                                               \
    ascc::detail::drainPipes();                                                \
  }

/// The head of a function whose record gives its element types.
#define ASCC_TYPED(variant)                                                    \
  (template <typename T, ascc::detail::EnableIf<!__is_void(T)> = 0>            \
   ASCC_ELEMENT_TYPES(variant))

/// The operands behind the parameters 'dst' and 'src'.
#define ASCC_ROUTE(To, From, Type)                                             \
  ASCC_OPERAND(To, Type, dst), ASCC_OPERAND(From, Type, src)

#endif // ASCC_ASCEND_C_API_CUBE_DATAMOVE_FORMS_H
