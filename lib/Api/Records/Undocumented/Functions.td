//===- Functions.td - The toolkit's inner functions --------*- tablegen -*-===//

let Family = Undocumented in {

foreach name = ["Align", "BlockReduceMaxIntrinsicsImpl", "BlockReduceMinIntrinsicsImpl", "BlockReduceSumIntrinsicsImpl",
                "CastImpl", "CeilAlign", "CeilDiv", "DataCopyGM2UBImpl", "DataCopyPadGm2UBImpl", "DataCopyPadUB2GMImpl",
                "DataCopyUB2GMImpl", "DataCopyUB2UBImpl", "DuplicateIntrinsicsImpl", "GetScalarBitcodeValue",
                "GetSubBlockIdxImpl", "OOMCheckAddrRange", "SetFixPipeConfigImpl", "SetNdParaImpl", "SetSyncBaseAddr",
                "SoftMaxFlashV2TilingFuncImpl", "TBuffAddr"] in
  def : Api<"AscendC::" # name>;
def : Api<"copy_data_align64">;

}
