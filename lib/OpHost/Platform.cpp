//===- Platform.cpp - The entries of a chip's description -----------------===//

#include "ascc/Target/Products.h"
#include "ascc_host/op_host.h"

using namespace ascc;

void fe::PlatFormInfos::GetLocalMemSize(const LocalMemType &Memory,
                                        uint64_t &Size) const {
  // The two enumerations agree up to this one.
  if (Memory > LocalMemType::HBM)
    Size = 0;
  else
    platform_ascendc::PlatformAscendC(*this).GetCoreMemSize(
        platform_ascendc::CoreMemType(Memory), Size);
}

bool fe::PlatFormInfos::GetPlatformRes(const std::string &Label,
                                       const std::string &Key,
                                       std::string &Value) const {
  const Product *Chip = findProduct(int(Facts.Architecture));
  const std::map<std::string, std::string> Entries = {
      {"version.SoC_version", std::string(Chip ? Chip->Soc : "")},
      {"version.NpuArch", std::to_string(Facts.Architecture)},
      {"SoCInfo.ai_core_cnt", std::to_string(Facts.CubeCores)},
      {"SoCInfo.cube_core_cnt", std::to_string(Facts.CubeCores)},
      {"SoCInfo.vector_core_cnt", std::to_string(Facts.VectorCores)},
      {"AICoreSpec.ub_size", std::to_string(Facts.UB)},
      {"AICoreSpec.l1_size", std::to_string(Facts.L1)},
      {"AICoreSpec.l0_a_size", std::to_string(Facts.L0A)},
      {"AICoreSpec.l0_b_size", std::to_string(Facts.L0B)},
      {"AICoreSpec.l0_c_size", std::to_string(Facts.L0C)}};
  const auto Found = Entries.find(Label + "." + Key);
  if (Found == Entries.end()) {
    ophost::log(ophost::LogLevel::Error, "", 0,
                "the platform's entry '%s' of '%s' is not modelled "
                "[ascc-not-modelled]",
                Key.c_str(), Label.c_str());
    return false;
  }
  Value = Found->second;
  return true;
}
