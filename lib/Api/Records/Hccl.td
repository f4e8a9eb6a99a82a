//===- Hccl.td - Communication between devices -------------*- tablegen -*-===//

// The manual's lists of products are shorter than those of published kernels.
let Family = Communication in
foreach name = ["GetHcclContext", "Hccl", "HcclDataType", "HcclHandle", "HcclReduceOp", "HcclServerConfig",
                "HcclServerType", "SetHcclContext", "tiling::Mc2CcTiling", "tiling::Mc2InitTiling"] in
  def : Api<"AscendC::" # name>;
