//===- optional_parts.h - Which parts of the API to parse -------*- C++ -*-===//
//
// When this header is entered, the plugin looks for the names of each optional
// part in the user's files, and defines a macro for it. A file that has none of
// them need not pay for that part.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_OPTIONAL_PARTS_H
#define ASCC_ASCEND_ASCC_DETAIL_OPTIONAL_PARTS_H

#define ASCC_USES(part) __ASCC_USES_##part()

#endif // ASCC_ASCEND_ASCC_DETAIL_OPTIONAL_PARTS_H
