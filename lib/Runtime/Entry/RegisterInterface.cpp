//===- RegisterInterface.cpp - What register code calls -------------------===//

#include "Core/RunningCore.h"
#include "Output/Dump.h"

using namespace ascc;
using namespace ascc::runtime;

__thread abi::RegisterModes __ascc_register_modes;

bool __ascc_enter_vector_scope() noexcept {
  return RunningCore::running().enterVectorScope(__ascc_site);
}

void __ascc_leave_vector_scope() noexcept {
  RunningCore::running().leaveVectorScope();
}

/// The checks have to hear of the plain accesses before that of a register.
static RegisterUnit &unitForAccess() {
  RunningCore &Core = RunningCore::running();
  Core.plainAccesses().flush();
  return Core.registers();
}

void __ascc_load_register(const abi::RegisterAccess &What) noexcept {
  unitForAccess().load(What, __ascc_site);
}

void __ascc_store_register(const abi::RegisterAccess &What) noexcept {
  unitForAccess().store(What, __ascc_site);
}

void __ascc_order_registers(abi::Int Earlier, abi::Int Later) noexcept {
  unitForAccess().order(Earlier, Later);
}

void __ascc_compute_registers(const abi::RegisterWork &W,
                              const abi::RegisterOperands &O) noexcept {
  RunningCore &Core = RunningCore::running();
  if (const int64_t Counted = Core.registers().compute(W, O, __ascc_site))
    Core.machine().addressRegister() += Counted;
}

void __ascc_compute_masks(const abi::MaskWork &W) noexcept {
  RunningCore::running().registers().compute(W, __ascc_site);
}

abi::Int __ascc_squeezed_bytes() noexcept {
  return RunningCore::running().registers().squeezedBytes();
}

void __ascc_dump_register(abi::Register *Source, ElementType Type,
                          abi::Int Label, abi::Int Count) noexcept {
  RunningCore &Core = RunningCore::running();
  Core.registers().read(Source, 1, __ascc_site);
  const abi::Dump<int64_t> Op{
      abi::DumpForm::List,
      {},
      std::min(Count, RegisterBytes / infoOf(Type).Bytes),
      Label,
      0,
      0};
  Access<int64_t> Lanes;
  Lanes.Type = Type;
  Core.print(
      formatDump(Op, Lanes, reinterpret_cast<const char *>(Source->Bytes)));
}

/// Lowering puts this where it finds no loops for an address register to count.
extern "C" void __ascc_count_missing_loops() noexcept {
  RunningCore &Core = RunningCore::running();
  Core.report({__ascc_site, msg::AddressOutsideLoops()});
  Core.stop();
}
