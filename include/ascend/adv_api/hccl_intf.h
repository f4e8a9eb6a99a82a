//===- hccl_intf.h - Communication between devices --------------*- C++ -*-===//
//
// ascc has one device. The analysis takes each of these calls for an unknown
// effect, and a run that reaches one is an error.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_ADV_API_HCCL_INTF_H
#define ASCC_ASCEND_ADV_API_HCCL_INTF_H

#include "../../ascc/ABI/Communication.h"
#include "../ascc_detail/operands.h"
#include "../kernel_tiling/hccl_tiling.h"

namespace ascc::detail {

/// For a call that may wait, so that no hazard is reported across it.
template <typename = void> ASCC_API Int communicate() {
  drainPipes();
  return __ascc_communicate();
}

template <typename = void> ASCC_API GM_ADDR communicationAddress() {
  return reinterpret_cast<GM_ADDR>(__ascc_communicate());
}

} // namespace ascc::detail

namespace AscendC {

// Kernels without Hccl have their own of these names.
namespace __ascc_fallback {
enum class CoreType : uint8_t { DEFAULT, ON_AIV, ON_AIC };
enum class ScopeType : uint8_t { ALL, QUEUE, BLOCK, INVALID_TYPE };
constexpr uint32_t HCCL_GROUP_ID_0 = 0;
constexpr uint32_t HCCL_MAX_RANK_NUM = 32;
constexpr int8_t INVALID_HANDLE_ID = -1;

/// The parts of a context that describe memory for remote access.
struct MemDetails {
  uint64_t size, addr;
  uint32_t key;
};
struct IbVerbsData {
  MemDetails remoteInput, remoteOutput, localInput, localOutput;
  uint8_t res[24];
};
} // namespace __ascc_fallback

using HcclHandle = int8_t;

enum HcclDataType {
  HCCL_DATA_TYPE_INT8,
  HCCL_DATA_TYPE_INT16,
  HCCL_DATA_TYPE_INT32,
  HCCL_DATA_TYPE_FP16,
  HCCL_DATA_TYPE_FP32,
  HCCL_DATA_TYPE_INT64,
  HCCL_DATA_TYPE_UINT64,
  HCCL_DATA_TYPE_UINT8,
  HCCL_DATA_TYPE_UINT16,
  HCCL_DATA_TYPE_UINT32,
  HCCL_DATA_TYPE_FP64,
  HCCL_DATA_TYPE_BFP16,
  HCCL_DATA_TYPE_INT128,
  HCCL_DATA_TYPE_HIF8 = 14,
  HCCL_DATA_TYPE_FP8E4M3,
  HCCL_DATA_TYPE_FP8E5M2,
  HCCL_DATA_TYPE_FP8E8M0,
  HCCL_DATA_TYPE_RESERVED
};
enum HcclReduceOp {
  HCCL_REDUCE_SUM,
  HCCL_REDUCE_PROD,
  HCCL_REDUCE_MAX,
  HCCL_REDUCE_MIN,
  HCCL_REDUCE_RESERVED
};
enum HcclServerType {
  HCCL_SERVER_TYPE_AICPU,
  HCCL_SERVER_TYPE_CCU,
  HCCL_SERVER_TYPE_END
};

/// The core that hands tasks to the server.
struct HcclServerConfig {
  CoreType type;
  int64_t blockId;
};

namespace __ascc_fallback {
inline constexpr HcclServerConfig DEFAULT_CFG = {CoreType::DEFAULT, 0};
} // namespace __ascc_fallback

/// The context of a group of devices.
template <uint32_t index> ASCC_API GM_ADDR GetHcclContext() {
  return ascc::detail::communicationAddress();
}
/// Sets the context of a group of devices.
template <uint32_t index> ASCC_API void SetHcclContext(GM_ADDR /*context*/) {
  __ascc_communicate();
}

/// Tasks for a group of devices. Each is prepared, committed and waited for.
template <HcclServerType serverType = HCCL_SERVER_TYPE_AICPU,
          const auto &config = DEFAULT_CFG>
class Hccl {
public:
  /// Starts with a Mc2InitTiling in global memory.
  ASCC_API void Init(GM_ADDR /*context*/,
                     __gm__ void * /*initTiling*/ = nullptr) {
    ascc::detail::communicate();
  }
  /// Starts with a Mc2InitTiling.
  ASCC_API void InitV2(GM_ADDR /*context*/, const void * /*initTiling*/) {
    ascc::detail::communicate();
  }
  /// Gives a kind of task its Mc2CcTiling, after Init.
  ASCC_API int32_t SetCcTiling(__gm__ void * /*ccOpTilingData*/) {
    return int32_t(__ascc_communicate());
  }
  /// Gives a kind of task the Mc2CcTiling at this offset, after InitV2.
  ASCC_API int32_t SetCcTilingV2(uint64_t /*offset*/) {
    return int32_t(__ascc_communicate());
  }

  /// Prepares a reduction whose result every device gets.
  template <bool commit = false>
  ASCC_API HcclHandle AllReduce(GM_ADDR /*sendBuf*/, GM_ADDR /*recvBuf*/,
                                uint64_t /*count*/, HcclDataType /*dataType*/,
                                HcclReduceOp /*op*/, uint8_t /*repeat*/ = 1) {
    return HcclHandle(ascc::detail::communicate());
  }
  /// Prepares to give every device the data of all.
  template <bool commit = false>
  ASCC_API HcclHandle AllGather(GM_ADDR /*sendBuf*/, GM_ADDR /*recvBuf*/,
                                uint64_t /*sendCount*/,
                                HcclDataType /*dataType*/,
                                uint64_t /*strideCount*/,
                                uint8_t /*repeat*/ = 1) {
    return HcclHandle(ascc::detail::communicate());
  }
  /// Prepares a reduction of which each device gets a part.
  template <bool commit = false>
  ASCC_API HcclHandle ReduceScatter(GM_ADDR /*sendBuf*/, GM_ADDR /*recvBuf*/,
                                    uint64_t /*recvCount*/,
                                    HcclDataType /*dataType*/,
                                    HcclReduceOp /*op*/,
                                    uint64_t /*strideCount*/,
                                    uint8_t /*repeat*/ = 1) {
    return HcclHandle(ascc::detail::communicate());
  }
  /// Prepares an exchange of equal parts between all devices.
  template <bool commit = false>
  ASCC_API HcclHandle AlltoAll(GM_ADDR /*sendBuf*/, GM_ADDR /*recvBuf*/,
                               uint64_t /*dataCount*/,
                               HcclDataType /*dataType*/,
                               uint64_t /*strideCount*/ = 0,
                               uint8_t /*repeat*/ = 1) {
    return HcclHandle(ascc::detail::communicate());
  }
  /// Prepares an exchange of parts of any size.
  template <bool commit = false>
  ASCC_API HcclHandle AlltoAllV(GM_ADDR /*sendBuf*/, void * /*sendCounts*/,
                                void * /*sdispls*/, HcclDataType /*sendType*/,
                                GM_ADDR /*recvBuf*/, void * /*recvCounts*/,
                                void * /*rdispls*/, HcclDataType /*recvType*/,
                                uint8_t /*repeat*/ = 1) {
    return HcclHandle(ascc::detail::communicate());
  }
  /// Prepares such an exchange into the other devices' windows.
  template <bool commit = false>
  ASCC_API HcclHandle AlltoAllvWrite(GM_ADDR /*usrIn*/, GM_ADDR /*sendOffsets*/,
                                     GM_ADDR /*sendSizes*/,
                                     uint64_t /*remoteWinOffset*/,
                                     uint64_t /*localDataSize*/) {
    return HcclHandle(ascc::detail::communicate());
  }
  /// Prepares a list of writes to other devices.
  template <bool commit = false>
  ASCC_API HcclHandle BatchWrite(GM_ADDR /*batchWriteInfo*/,
                                 uint32_t /*itemNum*/,
                                 uint16_t /*queueID*/ = 0) {
    return HcclHandle(ascc::detail::communicate());
  }

  /// Lets the server start a round of a task.
  ASCC_API void Commit(HcclHandle /*handleId*/) { ascc::detail::communicate(); }
  /// Waits for a round of a task.
  ASCC_API int32_t Wait(HcclHandle /*handleId*/) {
    return int32_t(ascc::detail::communicate());
  }
  /// How many rounds of a task have ended.
  ASCC_API int32_t Query(HcclHandle /*handleId*/) {
    return int32_t(ascc::detail::communicate());
  }
  /// Lists the slices that the next step of a task delivers.
  template <bool sync = true>
  ASCC_API int32_t Iterate(HcclHandle /*handleId*/, uint16_t *seqSlices,
                           uint16_t seqSliceLen) {
    for (uint16_t Slice = 0; Slice < seqSliceLen; ++Slice)
      seqSlices[Slice] = uint16_t(__ascc_communicate());
    return int32_t(ascc::detail::communicate());
  }
  /// Makes later tasks wait for one of another group.
  ASCC_API void InterHcclGroupSync(int8_t /*srcGroupID*/,
                                   HcclHandle /*srcHandleID*/) {
    ascc::detail::communicate();
  }
  /// Makes later tasks wait for the earlier ones of all queues.
  template <ScopeType type = ScopeType::ALL>
  ASCC_API void QueueBarrier(uint16_t /*queueID*/) {
    ascc::detail::communicate();
  }
  /// Tells the server that no more tasks will come.
  template <bool sync = true> ASCC_API void Finalize() {
    ascc::detail::communicate();
  }

  /// The number of this device in its group.
  ASCC_API uint32_t GetRankId() { return uint32_t(__ascc_communicate()); }
  /// The number of devices in the group.
  ASCC_API uint32_t GetRankDim() { return uint32_t(__ascc_communicate()); }
  /// The number of queues of BatchWrite.
  ASCC_API uint16_t GetQueueNum() { return uint16_t(__ascc_communicate()); }
  /// The window of a device for what it receives.
  ASCC_API GM_ADDR GetWindowsInAddr(uint32_t /*rankId*/) {
    return ascc::detail::communicationAddress();
  }
  /// The window of a device for what it sends.
  ASCC_API GM_ADDR GetWindowsOutAddr(uint32_t /*rankId*/) {
    return ascc::detail::communicationAddress();
  }
};

} // namespace AscendC

#endif // ASCC_ASCEND_ADV_API_HCCL_INTF_H
