//===- bit_modes.h - Parameters packed into words ---------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_CUBE_BIT_MODES_H
#define ASCC_ASCEND_ASCC_DETAIL_CUBE_BIT_MODES_H

#include "../operands.h"

/// A 64-bit word that is also a structure of bit-fields.
#define ASCC_BIT_WORD(N, Fields)                                               \
  ASCC_COMMON_API uint64_t GetConfig##N() const { return config##N; }          \
  ASCC_COMMON_API void SetConfig##N(uint64_t bits) { config##N = bits; }       \
  union {                                                                      \
    uint64_t config##N = 0;                                                    \
    Fields config##N##BitMode;                                                 \
  };

/// The accessors of a bit-field of word N.
#define ASCC_BIT_FIELD(N, Type, Name, field)                                   \
  ASCC_COMMON_API void Set##Name(Type field) {                                 \
    config##N##BitMode.field = field;                                          \
  }                                                                            \
  ASCC_COMMON_API Type Get##Name() const { return config##N##BitMode.field; }

#endif // ASCC_ASCEND_ASCC_DETAIL_CUBE_BIT_MODES_H
