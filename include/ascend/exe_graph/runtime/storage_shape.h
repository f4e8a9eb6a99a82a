// One of the vendor's names for this header.
#include "../../ascc_host/op_host.h"
