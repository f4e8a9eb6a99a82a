//===- CMasks.td - Masks and address registers in C --------*- tablegen -*-===//

def CPattern : Form<[{
  /// A mask with a fixed pattern, for lanes of $Bits bits.
  ASCC_REGISTER_API vector_bool $Name(AscendC::Reg::MaskPattern pat_mode) {
    return ascc::detail::maskOfPattern<$Step>(pat_mode);
  }
}]>;
def CFirstLanes : Form<[{
  /// A mask of the first 'value' lanes of $Bits bits, or of all if there are fewer. It takes the lanes that it has picked off 'value'.
  ASCC_REGISTER_API vector_bool $Name(uint32_t &value) { return ascc::detail::takeLanes<$Step>(value); }
}]>;
def CMaskOfSpr : Form<[{
  /// A mask of the lanes of $Bits bits that asc_set_vector_mask has picked.
  ASCC_REGISTER_API vector_bool $Name() { return ascc::detail::maskFromSpr($Step); }
}]>;

class Loops<list<string> offsets> : Choice {
  string Offsets = !interleave(!foreach(offset, offsets, "uint32_t " # offset), ", ");
  string Sum = !interleave(offsets, " + ");
}
// By the time that it runs, each argument has been multiplied by the count of its loop.
def CLoopOffset : Form<[{
  /// The offset that grows by so many elements of $Bits bits in each iteration of the loops around this call. The last argument goes with the innermost loop. $Note
  __attribute__((annotate("ascc.counts_loops"))) ASCC_REGISTER_API addr_reg $Name($Offsets) {
    return {int32_t($Step * ($Sum))};
  }
}]>;
class CAddrReg : Wrappers<[CLoopOffset]> {
  let Choices = [EachLaneWidth, [Loops<["offset"]>, Loops<["offset0", "offset1"]>,
                                 Loops<["offset0", "offset1", "offset2"]>,
                                 Loops<["offset0", "offset1", "offset2", "offset3"]>]];
}

let Header = "c_api/reg_compute/masks.inc" in {

def : CRegApi<"create_mask">, Wrappers<[CPattern]> { let Choices = [EachLaneWidth]; }
def : CRegApi<"update_mask">, Wrappers<[CFirstLanes]> { let Choices = [EachLaneWidth]; }
def : CRegApi<"get_mask_spr">, Wrappers<[CMaskOfSpr]> { let Choices = [!tail(EachLaneWidth)]; }
def : CRegApi<"update_addr_reg">, CAddrReg;
def : CRegApi<"create_iter_reg">, CAddrReg, FormerName<"asc_update_addr_reg">;

}
