// One of the vendor's names for this header.
#include "matmul/matmul_intf.h"
