//===- registers_in_use.h - Whether to parse the register API ---*- C++ -*-===//
//
// When this header is entered, the plugin looks for words such as Reg and
// __simd_vf__ in the user's files. A file without any need not pay for that
// API.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_REGISTERS_IN_USE_H
#define ASCC_ASCEND_ASCC_DETAIL_REGISTERS_IN_USE_H

#ifdef __ASCC_MAY_USE_REGISTERS__
#define ASCC_USES_REGISTERS 1
#else
#define ASCC_USES_REGISTERS 0
#endif

#endif // ASCC_ASCEND_ASCC_DETAIL_REGISTERS_IN_USE_H
