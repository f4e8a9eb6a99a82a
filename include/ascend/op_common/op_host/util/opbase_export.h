//===- opbase_export.h - Exporting a function -------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_OPBASE_EXPORT_H
#define ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_OPBASE_EXPORT_H

#define OPBASE_API __attribute__((visibility("default")))

#endif // ASCC_ASCEND_OP_COMMON_OP_HOST_UTIL_OPBASE_EXPORT_H
