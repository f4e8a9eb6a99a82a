// One of the vendor's names for this header.
#include "../adv_api/matmul/matmul_intf.h"
