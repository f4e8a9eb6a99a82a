//===- Segments.h - The parts of loaded programs ----------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_MEMORY_SEGMENTS_H
#define ASCC_LIB_RUNTIME_MEMORY_SEGMENTS_H

#include <cstdint>
#include <optional>

namespace ascc::runtime {

/// Code or static data of the program or of a library.
struct Segment {
  int64_t Begin, End;
  bool IsWritable;
};

std::optional<Segment> findSegment(int64_t Address);

/// Grows with each library that is loaded.
uint64_t countLoadedLibraries();

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_MEMORY_SEGMENTS_H
