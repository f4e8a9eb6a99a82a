//===- Lanes.inc - Loading and storing each element type ------------------===//
//
// Included once for each instruction set. Highway's own narrowing truncates on
// some of them, so the rounding is written out here as in Floats.h.
//
//===----------------------------------------------------------------------===//

HWY_BEFORE_NAMESPACE();
namespace ascc::runtime::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <typename T> struct PlainLanes {
  using Tag = hn::ScalableTag<T>;
  static size_t bytes() { return hn::Lanes(Tag()) * sizeof(T); }
  static hn::Vec<Tag> load(const char *From) {
    return hn::LoadU(Tag(), reinterpret_cast<const T *>(From));
  }
  static void store(hn::Vec<Tag> Value, char *To) {
    hn::StoreU(Value, Tag(), reinterpret_cast<T *>(To));
  }
};

/// Integers as floats. Storing takes whole numbers, and saturates.
template <typename T> struct IntegerLanes {
  using Floats = hn::ScalableTag<float>;
  using Ints = hn::ScalableTag<int32_t>;
  using Tag = hn::Rebind<T, Ints>;

  static size_t bytes() { return hn::Lanes(Floats()) * sizeof(T); }
  static hn::Vec<Floats> load(const char *From) {
    auto Own = hn::LoadU(Tag(), reinterpret_cast<const T *>(From));
    if constexpr (sizeof(T) == 4)
      return hn::ConvertTo(Floats(), Own);
    else
      return hn::ConvertTo(Floats(), hn::PromoteTo(Ints(), Own));
  }
  static void store(hn::Vec<Floats> Value, char *To) {
    // On x86, Highway narrows what is far above an unsigned byte to 0.
    auto Wide = hn::Min(hn::ConvertTo(Ints(), Value),
                        hn::Set(Ints(), hwy::LimitsMax<T>()));
    if constexpr (sizeof(T) == 4)
      hn::StoreU(Wide, Tag(), reinterpret_cast<T *>(To));
    else
      hn::StoreU(hn::DemoteTo(Tag(), Wide), Tag(), reinterpret_cast<T *>(To));
  }
};

/// Sixteen-bit elements that are computed as floats.
struct WidenedLanes {
  using Floats = hn::ScalableTag<float>;
  using Ints = hn::ScalableTag<int32_t>;
  using Shorts = hn::Rebind<uint16_t, Ints>;

  static size_t bytes() { return hn::Lanes(Floats()) * sizeof(uint16_t); }
  static hn::Vec<Ints> all(int32_t Value) { return hn::Set(Ints(), Value); }
  static hn::Vec<Ints> loadBits(const char *From) {
    return hn::PromoteTo(
        Ints(), hn::LoadU(Shorts(), reinterpret_cast<const uint16_t *>(From)));
  }
  /// Stores Rest under the sign of Value.
  static void storeBits(hn::Vec<Floats> Value, hn::Vec<Ints> Rest, char *To) {
    auto Sign =
        hn::And(hn::ShiftRight<16>(hn::BitCast(Ints(), Value)), all(0x8000));
    hn::StoreU(hn::DemoteTo(Shorts(), hn::Or(Sign, Rest)), Shorts(),
               reinterpret_cast<uint16_t *>(To));
  }
  static hn::Vec<Ints> magnitude(hn::Vec<Floats> Value) {
    return hn::And(hn::BitCast(Ints(), Value), all(0x7FFFFFFF));
  }
  /// Drops the low bits, to the nearest and ties to even.
  template <int Bits> static hn::Vec<Ints> roundOff(hn::Vec<Ints> Value) {
    auto Odd = hn::And(hn::ShiftRight<Bits>(Value), all(1));
    return hn::ShiftRight<Bits>(
        hn::Add(hn::Add(Value, all((1 << (Bits - 1)) - 1)), Odd));
  }
};

struct BFloatLanes : WidenedLanes {
  static hn::Vec<Floats> load(const char *From) {
    return hn::BitCast(Floats(), hn::ShiftLeft<16>(loadBits(From)));
  }
  static void store(hn::Vec<Floats> Value, char *To) {
    auto Rest = magnitude(Value);
    auto Quiet = hn::Or(hn::ShiftRight<16>(Rest), all(0x40));
    storeBits(Value,
              hn::IfThenElse(hn::Gt(Rest, all(0x7F800000)), Quiet,
                             roundOff<16>(Rest)),
              To);
  }
};

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
/// F16C rounds as it should.
struct HalfLanes : WidenedLanes {
  using Halves = hn::Rebind<hwy::float16_t, Floats>;
  static hn::Vec<Floats> load(const char *From) {
    return hn::PromoteTo(
        Floats(),
        hn::LoadU(Halves(), reinterpret_cast<const hwy::float16_t *>(From)));
  }
  static void store(hn::Vec<Floats> Value, char *To) {
    hn::StoreU(hn::DemoteTo(Halves(), Value), Halves(),
               reinterpret_cast<hwy::float16_t *>(To));
  }
};
#else
struct HalfLanes : WidenedLanes {
  static hn::Vec<Floats> load(const char *From) {
    auto Bits = loadBits(From);
    auto Rest = hn::ShiftLeft<13>(hn::And(Bits, all(0x7FFF)));
    auto Scaled = hn::BitCast(Ints(), hn::Mul(hn::BitCast(Floats(), Rest),
                                              hn::Set(Floats(), 0x1p112F)));
    Rest = hn::IfThenElse(hn::Lt(Rest, all(0x0F800000)), Scaled,
                          hn::Or(Rest, all(0x7F800000)));
    return hn::BitCast(
        Floats(), hn::Or(Rest, hn::ShiftLeft<16>(hn::And(Bits, all(0x8000)))));
  }
  static void store(hn::Vec<Floats> Value, char *To) {
    auto Rest = magnitude(Value);
    auto Shifted =
        hn::Add(hn::BitCast(Floats(), Rest), hn::Set(Floats(), 0.5F));
    auto Subnormal = hn::Sub(hn::BitCast(Ints(), Shifted), all(0x3F000000));
    auto Normal =
        hn::Min(roundOff<13>(hn::Sub(Rest, all(0x38000000))), all(0x7C00));
    auto Quiet =
        hn::Or(hn::And(hn::ShiftRight<13>(Rest), all(0x3FF)), all(0x7E00));
    auto Number =
        hn::IfThenElse(hn::Lt(Rest, all(0x38800000)), Subnormal, Normal);
    storeBits(Value,
              hn::IfThenElse(hn::Gt(Rest, all(0x7F800000)), Quiet, Number), To);
  }
};
#endif

} // namespace ascc::runtime::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
