// One of the vendor's names for this header.
#include "../../tensor_api/tensor.h"
