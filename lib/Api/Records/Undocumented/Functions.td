//===- Functions.td - The toolkit's inner functions --------*- tablegen -*-===//

let Family = Undocumented in {

foreach name = ["Align", "AlignDown", "BlockReduceMaxIntrinsicsImpl", "BlockReduceMinIntrinsicsImpl",
                "BlockReduceSumIntrinsicsImpl", "CastImpl", "CeilAlign", "CeilDiv", "DataCopyGM2UBImpl",
                "DataCopyPadGm2UBImpl", "DataCopyPadUB2GMImpl", "DataCopyUB2GMImpl", "DataCopyUB2UBImpl",
                "DropOutBitModeInit", "DuplicateIntrinsicsImpl", "FixpipeParams", "GetL0DataType",
                "GetScalarBitcodeValue", "GetSubBlockIdxImpl", "InitDump", "NotifyEvent", "OOMCheckAddrRange",
                "SetFixPipeConfigImpl", "SetNdParaImpl", "SetSyncBaseAddr", "SoftMaxFlashV2TilingFuncImpl",
                "TBuffAddr", "ToMatmulConfig"] in
  def : Api<"AscendC::" # name>;
def : Api<"AscendC::VF_CALL", [Dav3510]>;
def : Api<"PRELOAD">;
def : Api<"copy_data_align64">;

}
