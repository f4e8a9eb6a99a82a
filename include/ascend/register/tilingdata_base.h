//===- tilingdata_base.h - Tiling structs, as the host has them -*- C++ -*-===//

#ifndef ASCC_ASCEND_REGISTER_TILINGDATA_BASE_H
#define ASCC_ASCEND_REGISTER_TILINGDATA_BASE_H

#include <map>
#include <memory>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vector>

// A kernel's test may have stand-ins of its own for the host's interface.
#if !defined(__ASCC__) && __cplusplus >= 201703L
#include "../ascc_host/op_host.h"
#endif

namespace ascc::tiling {

inline void save(const void *Data, size_t Bytes, void *Buffer, size_t Capacity,
                 const char *Name) {
  if (!Buffer || Capacity < Bytes) {
    fprintf(stderr,
            "runtime error: SaveToBuffer writes the %zu bytes of '%s' to a "
            "buffer that has %zu [ascc-bounds]\n",
            Bytes, Name, Buffer ? Capacity : 0);
    exit(EXIT_FAILURE);
  }
  memcpy(Buffer, Data, Bytes);
}

#ifdef __ASCC__
template <typename Fields> using Nested = Fields;
#else
/// A struct inside another. Published host code assigns one to a second, fills
/// the second and saves the first, so the two have to share their fields.
template <typename Fields> class Nested : public Fields {
public:
  Nested() { origins()[this] = nullptr; }
  Nested(const Nested &Other) : Nested() { Fields::operator=(Other); }
  ~Nested() {
    if (Nested *Origin = origins()[this])
      Origin->Fields::operator=(*this);
    origins().erase(this);
    for (auto &Live : origins())
      if (Live.second == this)
        Live.second = nullptr;
  }

  Nested &operator=(const Nested &) = default;
  Nested &operator=(const Fields &Other) {
    Fields::operator=(Other);
    for (const auto &Live : origins())
      if (Live.first == &Other)
        origins()[this] = Live.first;
    return *this;
  }

private:
  /// Each live struct, with the one that it was assigned from. This is no
  /// member, because the kernel reads the struct's bytes.
  static std::map<Nested *, Nested *> &origins() {
    static auto *const Origins = new std::map<Nested *, Nested *>;
    return *Origins;
  }
};
#endif

} // namespace ascc::tiling

/// Opens a tiling struct. Its fields are public, so kernels can use it as well.
#define BEGIN_TILING_DATA_DEF(name)                                            \
  struct name {                                                                \
    __attribute__((unavailable(                                                \
        "the manual does not say what it does [ascc-not-modelled]"))) void     \
    SetDataPtr(void *);                                                        \
    size_t GetDataSize() const { return sizeof(name); }                        \
    void SaveToBuffer(void *buffer, size_t capacity) const {                   \
      ::ascc::tiling::save(this, sizeof(name), buffer, capacity, #name);       \
    }

#define TILING_DATA_FIELD_DEF(type, field)                                     \
  type field = 0;                                                              \
  void set_##field(type value) { this->field = value; }                        \
  type get_##field() const { return this->field; }

#define TILING_DATA_FIELD_DEF_ARR(type, count, field)                          \
  type field[count] = {};                                                      \
  void set_##field(const type *values) {                                       \
    memcpy(this->field, values, sizeof(this->field));                          \
  }                                                                            \
  type *get_##field() { return this->field; }

#define TILING_DATA_FIELD_DEF_STRUCT(type, field)                              \
  ::ascc::tiling::Nested<type> field;

#define END_TILING_DATA_DEF                                                    \
  }                                                                            \
  ;

/// Names the struct that GET_TILING_DATA reads in this operator's kernel.
#define REGISTER_TILING_DATA_CLASS(op, name) static_assert(sizeof(name));

#endif // ASCC_ASCEND_REGISTER_TILINGDATA_BASE_H
