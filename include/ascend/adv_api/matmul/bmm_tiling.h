// One of the vendor's names for this header.
#include "matmul_tiling.h"
