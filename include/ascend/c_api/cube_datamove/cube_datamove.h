//===- cube_datamove.h - Moves of the cube core -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_C_API_CUBE_DATAMOVE_CUBE_DATAMOVE_H
#define ASCC_ASCEND_C_API_CUBE_DATAMOVE_CUBE_DATAMOVE_H

#include "fill.h"
#include "from_l0c.h"
#include "from_l1.h"
#include "to_l0.h"
#include "to_l1.h"

#endif // ASCC_ASCEND_C_API_CUBE_DATAMOVE_CUBE_DATAMOVE_H
