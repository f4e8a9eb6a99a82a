//===- matmul_intf.h - Matmul -----------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ADV_API_MATMUL_MATMUL_INTF_H
#define ASCC_ASCEND_ADV_API_MATMUL_MATMUL_INTF_H

#include "../../kernel_operator.h"
#include "matmul_client.h"

namespace ascc::detail {

#ifdef ASCENDC_CUBE_ONLY
inline constexpr bool HasMatmulService = false;
#else
inline constexpr bool HasMatmulService = ASCC_HAS(SplitCores);
#endif

template <typename Object, typename = void>
inline constexpr bool TakesMessages = false;
template <typename Object>
inline constexpr bool
    TakesMessages<Object, decltype(void(Object::IsDualMaster))> =
        !Object::IsDualMaster;

ASCC_API void initialiseEach() {}
template <typename Object> ASCC_API void initialiseEach(Object &Only) {
  Only.SetSubBlockIdx(uint8_t(AscendC::GetSubBlockIdx()));
  Only.Init(static_cast<const TCubeTiling *>(nullptr));
}
template <typename Object, typename Tiling, typename... Others>
ASCC_API void initialiseEach(Object &First, const Tiling &Its,
                             Others &&...Rest) {
  First.SetSubBlockIdx(uint8_t(AscendC::GetSubBlockIdx()));
  if constexpr (__is_same(Tiling, void *))
    First.Init(static_cast<const TCubeTiling *>(Its));
  else
    First.Init(Its);
  if constexpr (TakesMessages<Object>)
    First.leaveTilingToCubeCore();
  initialiseEach(Rest...);
}

/// Lasts for as long as a core takes part in the service.
template <typename First> class MatmulRegistration {
  static constexpr bool IsMixed = HasMatmulService && __is_class(First);
  static constexpr bool IsOnCubeCore = isOnCubeCoreIf<IsMixed>();
  static constexpr bool IsClient = IsMixed && !IsOnCubeCore;

public:
  /// Whether this core serves the others, and runs no more of the kernel.
  static constexpr bool IsServer = IsOnCubeCore && TakesMessages<First>;

  ASCC_API MatmulRegistration() {}
  ASCC_API ~MatmulRegistration() {
    if constexpr (IsClient && TakesMessages<First>)
      useService(ServiceStep::Disconnect);
  }

  /// Reports name the function that a kernel calls, so it has the macro's name.
  template <typename... Arguments>
  ASCC_API void REGIST_MATMUL_OBJ(AscendC::TPipe *, const __gm__ void *,
                                  Arguments &&...All) {
    constexpr Int Objects = (sizeof...(All) + 1) / 2;
    // Each takes two of the 16 flags between cores.
    static_assert(Objects <= 8,
                  "a kernel has at most 8 Matmul objects [ascc-capacity]");
    if constexpr (IsClient)
      useService(ServiceStep::Register, Objects);
    initialiseEach(All...);
    if constexpr (IsServer)
      __ascc_serve({});
    else if constexpr (IsClient && TakesMessages<First>)
      useService(ServiceStep::Connect);
  }
};

template <typename First, typename... Others>
MatmulRegistration<First> registrationOf(First &, Others &&...);

} // namespace ascc::detail

namespace AscendC {

/// A MatmulImpl with ASCENDC_CUBE_ONLY or on a product with one kind of core,
/// and else a MatmulClient.
template <class A_TYPE, class B_TYPE, class C_TYPE, class BIAS_TYPE = C_TYPE,
          const auto &MM_CFG = CFG_NORM,
          class MM_CB = MatmulCallBackFunc<nullptr, nullptr, nullptr>,
          MATMUL_POLICY_DEFAULT_OF(MatmulPolicy)>
#if defined(ASCENDC_CUBE_ONLY) || !ASCC_HAS(SplitCores)
using Matmul =
    MatmulImpl<A_TYPE, B_TYPE, C_TYPE, BIAS_TYPE, MM_CFG, MM_CB, MATMUL_POLICY>;
#else
using Matmul = MatmulClient<A_TYPE, B_TYPE, C_TYPE, BIAS_TYPE, MM_CFG, MM_CB,
                            MATMUL_POLICY>;
#endif

/// As CeilDivision. Beside Matmul, the result of two int32_t keeps its sign.
// It takes a pack, so that any Ceil of the user's comes first.
template <typename... Pair,
          ascc::detail::EnableIf<sizeof...(Pair) == 2 &&
                                 (__is_same(Pair, int32_t) && ...)> = 0>
ASCC_COMMON_API constexpr int32_t Ceil(Pair... numbers) {
  return CeilDivision(numbers...);
}

} // namespace AscendC

/// The former namespace of Matmul.
namespace matmul {
using namespace AscendC;

/// The first multiple of 'num2' that is not below 'num1'.
template <typename T> ASCC_COMMON_API constexpr T CeilAlign(T num1, T num2) {
  return num2 ? T(Std::ceil_align(num1, num2)) : T(0);
}
} // namespace matmul

#define __ASCC_REGISTER(name, tpipe, workspace, ...)                           \
  decltype(::ascc::detail::registrationOf(__VA_ARGS__)) name;                  \
  name.REGIST_MATMUL_OBJ(tpipe, workspace, __VA_ARGS__);                       \
  if constexpr (decltype(name)::IsServer)                                      \
  return
#define __ASCC_NUMBERED(name, number) __ASCC_JOINED(name, number)
#define __ASCC_JOINED(name, number) name##number

/// Initialises up to four Matmul objects, each followed by a pointer to its
/// tiling. In a mix kernel the cube core serves them until its vector cores
/// leave this scope, and then returns.
#define REGIST_MATMUL_OBJ(tpipe, workspace, ...)                               \
  __ASCC_REGISTER(__ASCC_NUMBERED(__ascc_matmul_, __COUNTER__), tpipe,         \
                  workspace, __VA_ARGS__)

#endif // ASCC_ASCEND_ADV_API_MATMUL_MATMUL_INTF_H
