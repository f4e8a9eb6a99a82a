//===- CAccesses.td - Loads and stores in C ----------------*- tablegen -*-===//

// As in C++, but the name says whether the pointer moves on. $UnitBytes is the bytes that an offset counts.
class CAddressing<string parameter, string bytes, string where> : Addressing<parameter, bytes, where> {
  string Updates = "";
}
class CUpdating<string parameter, string step, string where> : Updating<parameter, step, where> {
  string Updates = "_postupdate";
}
def CAtPointer : CAddressing<"", "0", "">;
def CAtOffset  : CAddressing<"int32_t offset", "offset * $UnitBytes", " It adds 'offset' $Units to the address.">;
def CAtAddrReg : CAddressing<"addr_reg offset", "offset.Bytes", " It adds 'offset' to the address.">;
def CThenOn    : CUpdating<"int32_t offset", "offset * $UnitBytes", " Then it moves the pointer on by 'offset' $Units.">;
def CAtBlocks  : CAddressing<"", "32 * repeat_stride", " It adds 'repeat_stride' blocks to the address.">;
def CThenByBlocks : CUpdating<"", "32 * repeat_stride", " Then it moves the pointer on by 'repeat_stride' blocks.">;

def CAccessForm : Form<[{
  /// $Doc.$Where $Note
  $Template
  ASCC_ELEMENT_TYPES($Variant)
  ASCC_REGISTER_API void $Name($Operands) {
    $Access;
    $Update
  }
}]>;

class CAccess<string pointer, string operands, string access>
    : Wrappers<[CAccessForm]> {
  string Template = "template <typename U, typename Element = ascc::detail::PointeeOf<U>>";
  string Variant = "";
  string Operands = operands;
  string Access = access;
  let Choices = [[CAtPointer, CAtOffset, CAtAddrReg, CThenOn]];
  let Suffix = "$Updates$Version";
  string Version = "";
  string Pointer = pointer;
  // The register decides it.
  string Pointee = "__ubuf__ ascc::detail::PointeeOf<U>";
  string Strides = "uint16_t block_stride, uint16_t repeat_stride, const vector_bool &mask";
  string UnitBytes = "ascc::abi::Int(sizeof(Element))";
  string Units = "elements";
}

// 'distribution' is an enumerator of abi::Distribution, and 'width' the bytes of a lane as that sees it.
class CLoad<string distribution, string doc, string width = "sizeof(Element)", string version = "", string variant = "">
    : CAccess<"src", "U &dst, $Pointee *$Reference src, $Parameter",
              "ascc::detail::loadRegister<ascc::abi::Distribution::" # distribution # ", " # width #
              ">(dst, ASCC_ADDRESS(src, $Bytes))"> {
  let Doc = doc;
  let Version = version;
  let Variant = variant;
}
class CStore<string distribution, string doc, string version = "", string variant = "">
    : CAccess<"dst", "$Pointee *$Reference dst, const U &src, $Parameter, $MaskParameter",
              "ascc::detail::storeRegister<ascc::abi::Distribution::" # distribution #
              ", sizeof(Element)>(ASCC_ADDRESS(dst, $Bytes), src, $MaskArgument)"> {
  let Doc = doc;
  let Version = version;
  let Variant = variant;
  string MaskParameter = "const vector_bool &mask";
  string MaskArgument = "&mask";
}

class OfMask {
  string Template = "template <typename Element>";
  string Variant = "Mask";
  string UnitBytes = "1";
  string Units = "bytes";
}
class CLoadMask<string distribution, string doc>
    : CAccess<"src", "vector_bool &dst, __ubuf__ Element *$Reference src, $Parameter",
              "ascc::detail::loadMask(ascc::abi::Distribution::" # distribution # ", dst, ASCC_ADDRESS(src, $Bytes))">,
      OfMask {
  let Doc = doc;
}
class CStoreMask<string distribution, string doc>
    : CAccess<"dst", "__ubuf__ Element *$Reference dst, const vector_bool &src, $Parameter",
              "__ascc_store_register(ascc::detail::maskAccess(ascc::abi::Distribution::" # distribution #
              ", ASCC_ADDRESS(dst, $Bytes), src))">,
      OfMask {
  let Doc = doc;
}
defvar MaskWords = [CVariant<"Mask", [U8, U16, U32]>];

class CLoadBlocks
    : CAccess<"src", "U &dst, $Pointee *$Reference src, $Strides",
              "__ascc_load_register(ascc::detail::stridedAccess(ASCC_ADDRESS(src, $Bytes), dst, block_stride, mask))"> {
  let Choices = [[CAtBlocks, CThenByBlocks]];
  let Doc = "Loads eight blocks that start 'block_stride' blocks apart. A block in which 'mask' picks no lane becomes 0";
}
class CStoreBlocks
    : CAccess<"dst", "$Pointee *$Reference dst, const U &src, $Strides",
              "__ascc_store_register(ascc::detail::stridedAccess(ASCC_ADDRESS(dst, $Bytes), src, block_stride, mask))"> {
  let Choices = [[CAtBlocks, CThenByBlocks]];
  let Doc = "Stores the lanes that 'mask' picks in eight blocks that start 'block_stride' blocks apart";
}

class CLoadElement : CLoad<"Element", "Loads one element into every lane">;
class CLoadBlock<string version = ""> : CLoad<"Block", "Loads one block into all eight", "sizeof(Element)", version>;
class CLoadPerBlock<string version = "", string variant = "">
    : CLoad<"ElementPerBlock", "Loads eight elements, each into every lane of one block", "sizeof(Element)", version,
            variant>;
class CLoadQuarters<string version = "", string variant = "">
    : CLoad<"PackedQuarter", "Loads 64 bytes, each with three zeros behind it", "4", version, variant>;
class CStoreQuarters<string version = "", string variant = "">
    : CStore<"PackedQuarter", "Stores the lowest byte of each lane that 'mask' picks", version, variant>;

let Header = "c_api/reg_compute/accesses.inc" in {

def : CRegApi<"loadalign", [UpToWords, I64, U64]>, CLoad<"Normal", "Loads 256 bytes from a 32-byte boundary in UB"> {
  let More = [CLoadBlocks<>, CLoadMask<"MaskBits", "Loads the 256 bits of a mask">];
  let Variants = MaskWords;
}
def : CRegApi<"loadalign_upsample", [Bytes, Halfwords]>, CLoad<"Upsampled", "Loads 128 bytes, each element twice"> {
  let More = [CLoadMask<"PackedMaskBits", "Loads 128 bits into a mask, each twice">];
  let Variants = MaskWords;
}
def : CRegApi<"loadalign_downsample", [Bytes, Halfwords]>,
      CLoad<"Downsampled", "Loads every second element of 512 bytes"> {
  let More = [CLoadMask<"SpreadMaskBits", "Loads every second of 512 bits into a mask">];
  let Variants = MaskWords;
}
def : CRegApi<"loadalign_brc_elem", [UpToWords]>, CLoadElement;
def : CRegApi<"loadalign_brc_datablock", [UpToWords]>, CLoadBlock;
def : CRegApi<"loadalign_brc_elem2datablock", [Halfwords, Fullwords]>, CLoadPerBlock;
def : CRegApi<"loadalign_brc", [UpToWords]>, CLoadElement {
  let More = [CLoadBlock<"_v2">, CLoadPerBlock<"_v3", "PerBlock">];
  let Variants = [CVariant<"PerBlock", [Halfwords, Fullwords]>];
}
def : CRegApi<"loadalign_unpack", [UpToWords]>,
      CLoad<"Packed", "Loads 128 bytes, each element with a 0 behind it", "2 * sizeof(Element)"> {
  let More = [CLoadQuarters<"_v2", "Quarters">];
  let Variants = [CVariant<"Quarters", [Bytes]>];
}
def : CRegApi<"loadalign_unpack4", [Bytes]>, CLoadQuarters;
def : CRegApi<"loadalign_deintlv", [UpToWords]>,
      CAccess<"src", "U &dst0, U &dst1, $Pointee *$Reference src, $Parameter",
              "ascc::detail::loadRegister<ascc::abi::Distribution::Interleaved, sizeof(Element)>("
              "dst0, ASCC_ADDRESS(src, $Bytes), &dst1)"> {
  let Doc = "Loads the even elements of 512 bytes into 'dst0', and the odd ones into 'dst1'";
}

def : CRegApi<"storealign", [UpToWords, I64, U64]>,
      CStore<"Normal", "Stores the lanes that 'mask' picks, from a 32-byte boundary in UB on"> {
  let More = [CStoreBlocks<>, CStoreMask<"MaskBits", "Stores the 256 bits of a mask">];
  let Variants = MaskWords;
}
def : CRegApi<"storealign_1st", [UpToWords]>, CStore<"Element", "Stores the first lane"> {
  let MaskParameter = "";
  let MaskArgument = "nullptr";
}
def : CRegApi<"storealign_pack", [Halfwords, Fullwords, I64, U64]>,
      CStore<"Packed", "Stores the low half of each lane that 'mask' picks"> {
  let More = [CStoreQuarters<"_v2", "Quarters">, CStoreMask<"PackedMaskBits", "Stores every second bit of a mask">];
  let Variants = MaskWords # [CVariant<"Quarters", [Fullwords]>];
}
def : CRegApi<"storealign_pack_quarter", [Fullwords]>, CStoreQuarters;
def : CRegApi<"storealign_intlv", [UpToWords]>,
      CAccess<"dst", "$Pointee *dst, const U &src0, const U &src1, $Parameter",
              "ascc::detail::storeRegister<ascc::abi::Distribution::Interleaved, sizeof(Element)>("
              "ASCC_ADDRESS(dst, $Bytes), src0, nullptr, &src1)"> {
  let Choices = [[CAtPointer, CAtOffset, CAtAddrReg]];
  let Doc = "Stores 512 bytes in which the lanes of two registers take turns";
}

}

// The unaligned and the indexed ones are declared by hand.
foreach name = ["load", "loadunalign", "loadunalign_postupdate", "loadunalign_pre", "store", "storeunalign",
                "storeunalign_post", "storeunalign_post_postupdate", "storeunalign_postupdate", "gather",
                "gather_datablock", "scatter"] in
  def : CRegApi<name>;
