// One of the vendor's names for this header.
#include "util/shape_util.h"
