// One of the vendor's names for this header.
#include "../utils/std/type_traits.h"
