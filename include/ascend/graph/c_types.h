//===- c_types.h - Data types and formats, by number ------------*- C++ -*-===//

#ifndef ASCC_ASCEND_GRAPH_C_TYPES_H
#define ASCC_ASCEND_GRAPH_C_TYPES_H

enum C_DataType {
#define DATA_TYPE(Name, Number, ...) C_##Name = Number,
#include "../../ascc/ABI/DataTypes.def"
};

enum C_Format {
#define FORMAT(Name, Number) C_##Name = Number,
#include "../../ascc/ABI/Formats.def"
};

#endif // ASCC_ASCEND_GRAPH_C_TYPES_H
