//===- policy_modules.h - What a module may name ----------------*- C++ -*-===//
//
// A policy of the kernel's can replace the inner parts of the vendor's Matmul,
// which the manual does not describe. These names let a file define such
// modules, so that its other kernels can be checked. An object whose policy has
// one is an error.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ASCC_DETAIL_MATMUL_POLICY_MODULES_H
#define ASCC_ASCEND_ASCC_DETAIL_MATMUL_POLICY_MODULES_H

#include "../../adv_api/matmul/matmul_types.h"

namespace ascc::detail {

template <typename Impl> ASCC_API Impl *moduleOf() {
  static_assert(sizeof(Impl *) == 0,
                "the modules of Matmul are not modelled [ascc-not-modelled]");
  return nullptr;
}

} // namespace ascc::detail

namespace AscendC {

enum class InputTypeTag : uint8_t { A, B, C };

/// The MatmulType of the left matrix, as a module sees it.
template <typename INPUT_TYPE, typename TRANS_TYPE>
struct MatmulInputAType : INPUT_TYPE {
  using TRANS_T = TRANS_TYPE;
  static constexpr InputTypeTag TAG = InputTypeTag::A;
};
/// The MatmulType of the right matrix, as a module sees it.
template <typename INPUT_TYPE, typename TRANS_TYPE>
struct MatmulInputBType : INPUT_TYPE {
  using TRANS_T = TRANS_TYPE;
  static constexpr InputTypeTag TAG = InputTypeTag::B;
};

} // namespace AscendC

/// Lets a module refer to another.
#define MATMUL_USE_MODULE(NAME) using NAME##Owner = IMPL
/// The same for a module that exists once for each input.
#define MATMUL_USE_MODULE_ON(NAME, ...) MATMUL_USE_MODULE(NAME)
/// A pointer to such a module.
#define MATMUL_MODULE(NAME) ::ascc::detail::moduleOf<NAME##Owner>()

/// Makes a call an error if a class of the kernel's adds a type to 'policy'.
#define ASCC_WITHOUT_MODULES(policy)                                           \
  __attribute__((annotate("ascc.policy", static_cast<policy *>(nullptr))))

#endif // ASCC_ASCEND_ASCC_DETAIL_MATMUL_POLICY_MODULES_H
