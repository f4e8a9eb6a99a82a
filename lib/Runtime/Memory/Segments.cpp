//===- Segments.cpp - The parts of loaded programs ------------------------===//

#include "Segments.h"
#include <link.h>
#include <span>
#include <utility>

using namespace ascc;
using namespace ascc::runtime;

/// Stops once Visit returns true.
template <typename Function> static void forEachImage(Function Visit) {
  dl_iterate_phdr(
      [](dl_phdr_info *Image, size_t, void *Data) -> int {
        return (*static_cast<Function *>(Data))(*Image);
      },
      &Visit);
}

std::optional<Segment> runtime::findSegment(int64_t Address) {
  std::optional<Segment> Found;
  forEachImage([&](const dl_phdr_info &Image) {
    for (const ElfW(Phdr) &Header :
         std::span(Image.dlpi_phdr, Image.dlpi_phnum))
      if (const auto Begin = int64_t(Image.dlpi_addr + Header.p_vaddr);
          Header.p_type == PT_LOAD &&
          uint64_t(Address - Begin) < Header.p_memsz)
        Found = {Begin, Begin + int64_t(Header.p_memsz),
                 (Header.p_flags & PF_W) != 0};
    return Found.has_value();
  });
  return Found;
}

uint64_t runtime::countLoadedLibraries() {
  uint64_t Count = 0;
  forEachImage([&](const dl_phdr_info &Image) {
    Count = Image.dlpi_adds;
    return true;
  });
  return Count;
}
