//===- RegisterAccesses.td - Loads and stores in C++ -------*- tablegen -*-===//

// How an access gets its address. $Pointer is the name of its pointer.
class Addressing<string parameter, string bytes, string where> : Choice {
  string Parameter = parameter;
  string Bytes = bytes;
  string Where = where;
  string PostMode = "";
  string Reference = "";
  string Update = "";
  string Limits = "";
}
class Updating<string parameter, string step, string where> : Addressing<parameter, "0", where> {
  let PostMode = "PostLiteral postMode";
  let Reference = "&";
  let Update = "ascc::detail::advanceBytes($Pointer, " # step # ");";
  let Limits = "ASCC_ONLY_UPDATING(postMode)";
}
def AtPointer : Addressing<"", "0", "">;
def AtAddrReg : Addressing<"AddrReg offset", "offset.Bytes", " It adds 'offset' to the address.">;
def ThenByElements : Updating<"int32_t postUpdateStride", "postUpdateStride * ascc::abi::Int(sizeof(T))",
                              " Then it moves the pointer on by 'postUpdateStride' elements.">;
def ThenByBytes : Updating<"int32_t offset", "offset", " Then it moves the pointer on by 'offset' bytes.">;

def ByRepeatStride
    : Updating<"uint32_t repeatStride", "ascc::detail::updates(postMode) ? 32 * ascc::abi::Int(repeatStride) : 0",
               " 'repeatStride' blocks move the pointer on afterwards, or with POST_MODE_NORMAL are added first."> {
  let Bytes = "ascc::detail::updates(postMode) ? 0 : 32 * ascc::abi::Int(repeatStride)";
}

class Loads<Form form, list<Choice> addressings = [AtPointer]> : Wrappers<[form]> {
  let Choices = [addressings];
  string Pointer = "srcAddr";
  let Note = ?;
}
class Stores<Form form, list<Choice> addressings = [AtPointer]> : Loads<form, addressings> {
  let Pointer = "dstAddr";
}

//===----------------------------------------------------------------------===//
// Aligned
//===----------------------------------------------------------------------===//

def LoadOne : Form<[{
  /// Loads a register from UB, as 'dist' says.$Where The address lies on a 32-byte boundary, unless less is read. $Note
  template <typename T = DefaultType, $PostMode, LoadDist dist = LoadDist::DIST_NORM, typename U,
            typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_DISTRIBUTION(dist, U, 1)
  $Limits
  ASCC_REGISTER_API void $Name(U &dstReg, __ubuf__ T *$Reference srcAddr, $Parameter) {
    ascc::detail::loadAs<dist>(dstReg, ASCC_ADDRESS(srcAddr, $Bytes));
    $Update
  }
}]>;
def LoadTwo : Form<[{
  /// Loads the even elements of 512 bytes into 'dstReg0', and the odd ones into 'dstReg1'.$Where The address lies on a 32-byte boundary. $Note
  template <typename T = DefaultType, $PostMode, LoadDist dist, typename U, typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_DISTRIBUTION(dist, U, 2)
  $Limits
  ASCC_REGISTER_API void $Name(U &dstReg0, U &dstReg1, __ubuf__ T *$Reference srcAddr, $Parameter) {
    ascc::detail::loadAs<dist>(dstReg0, ASCC_ADDRESS(srcAddr, $Bytes), &dstReg1);
    $Update
  }
}]>;
def LoadBlocks : Form<[{
  /// Loads eight blocks that start 'dataBlockStride' blocks apart. A block in which 'mask' picks no lane becomes 0.$Where $Note
  template <typename T = DefaultType, DataCopyMode dataMode, $PostMode, typename U, typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_ONE_REGISTER(U)
  ASCC_REGISTER_API void $Name(U &dstReg, __ubuf__ T *$Reference srcAddr, uint32_t dataBlockStride, $Parameter,
                               const MaskReg &mask) {
    __ascc_load_register(ascc::detail::stridedAccess(ASCC_ADDRESS(srcAddr, $Bytes), dstReg, dataBlockStride, mask));
    $Update
  }
}]>;
def LoadMask : Form<[{
  /// Loads the bits of a mask from UB.$Where $Note
  template <typename T, $PostMode, MaskDist dist = MaskDist::DIST_NORM>
  ASCC_REQUIRES(dist != MaskDist::DIST_PACK, "arch-support", "takes DIST_PACK only to store a mask")
  $Limits
  ASCC_REGISTER_API void $Name(MaskReg &mask, __ubuf__ T *$Reference srcAddr, $Parameter) {
    ascc::detail::loadMask(ascc::detail::MaskLayouts[size_t(dist)], mask, ASCC_ADDRESS(srcAddr, $Bytes));
    $Update
  }
}]>;

def StoreOne : Form<[{
  /// Stores the lanes that 'mask' picks in UB, as 'dist' says.$Where The address lies on a 32-byte boundary, unless only the first element is stored. $Note
  template <typename T = DefaultType, $PostMode, StoreDist dist = StoreDist::DIST_NORM, typename U,
            typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_DISTRIBUTION(dist, U, 1)
  $Limits
  ASCC_REGISTER_API void $Name(__ubuf__ T *$Reference dstAddr, const U &srcReg, $Parameter, const MaskReg &mask) {
    ascc::detail::storeAs<dist>(ASCC_ADDRESS(dstAddr, $Bytes), srcReg, mask);
    $Update
  }
}]>;
def StoreTwo : Form<[{
  /// Stores 512 bytes in which the lanes of two registers take turns, whatever 'mask' says.$Where The address lies on a 32-byte boundary. $Note
  template <typename T = DefaultType, StoreDist dist, typename U, typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_DISTRIBUTION(dist, U, 2)
  ASCC_REGISTER_API void $Name(__ubuf__ T *dstAddr, const U &srcReg0, const U &srcReg1, $Parameter,
                               const MaskReg &mask) {
    ascc::detail::storeAs<dist>(ASCC_ADDRESS(dstAddr, $Bytes), srcReg0, mask, &srcReg1);
  }
}]>;
def StoreBlocks : Form<[{
  /// Stores the lanes that 'mask' picks in eight blocks that start 'dataBlockStride' blocks apart.$Where $Note
  template <typename T = DefaultType, DataCopyMode dataMode, $PostMode, typename U, typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_ONE_REGISTER(U)
  ASCC_REGISTER_API void $Name(__ubuf__ T *$Reference dstAddr, const U &srcReg, uint32_t dataBlockStride, $Parameter,
                               const MaskReg &mask) {
    __ascc_store_register(ascc::detail::stridedAccess(ASCC_ADDRESS(dstAddr, $Bytes), srcReg, dataBlockStride, mask));
    $Update
  }
}]>;
def StoreMask : Form<[{
  /// Stores the bits of a mask in UB.$Where $Note
  template <typename T, $PostMode, MaskDist dist = MaskDist::DIST_NORM>
  ASCC_REQUIRES(dist == MaskDist::DIST_NORM || dist == MaskDist::DIST_PACK, "arch-support",
                "takes DIST_US and DIST_DS only to load a mask")
  $Limits
  ASCC_REGISTER_API void $Name(__ubuf__ T *$Reference dstAddr, const MaskReg &mask, $Parameter) {
    __ascc_store_register(
        ascc::detail::maskAccess(ascc::detail::MaskLayouts[size_t(dist)], ASCC_ADDRESS(dstAddr, $Bytes), mask));
    $Update
  }
}]>;

defvar AlignedLoads = [Loads<LoadOne, [AtPointer, ThenByElements, AtAddrReg]>,
                       Loads<LoadTwo, [AtPointer, ThenByElements, AtAddrReg]>,
                       Loads<LoadBlocks, [AtPointer, ByRepeatStride]>,
                       Loads<LoadMask, [AtPointer, ThenByBytes, AtAddrReg]>];
defvar AlignedStores = [Stores<StoreOne, [AtPointer, ThenByElements, AtAddrReg]>,
                        Stores<StoreTwo, [AtPointer, AtAddrReg]>,
                        Stores<StoreBlocks, [AtPointer, ByRepeatStride]>,
                        Stores<StoreMask, [AtPointer, ThenByBytes, AtAddrReg]>];

//===----------------------------------------------------------------------===//
// Unaligned
//===----------------------------------------------------------------------===//

def PrepareLoad : Form<[{
  /// Loads the block in which unaligned loads will start into 'ureg'.$Where $Note
  template <typename T>
  ASCC_REGISTER_API void $Name(UnalignRegForLoad &ureg, __ubuf__ T *srcAddr, $Parameter) {
    ascc::detail::prepareLoad(ureg, ASCC_ADDRESS(srcAddr, $Bytes));
  }
}]>;
def LoadAnywhere : Form<[{
  /// Loads a register from the address that 'ureg' is prepared for. $Note
  template <typename T = DefaultType, typename U, typename = typename U::ActualT>
  ASCC_LANES_OF(T, U)
  ASCC_REGISTER_API void $Name(U &dstReg, UnalignRegForLoad &ureg, __ubuf__ T *srcAddr) {
    ascc::detail::loadUnaligned(dstReg, ureg, ASCC_ADDRESS(srcAddr, 0));
  }

  /// Loads a register from the address that 'ureg' is prepared for. Then it moves both on by 'postUpdateStride' elements. $Note
  template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U,
            typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_ONLY_UPDATING(postMode)
  ASCC_REGISTER_API void $Name(U &dstReg, UnalignRegForLoad &ureg, __ubuf__ T *&srcAddr, uint32_t postUpdateStride) {
    ascc::detail::loadUnaligned(dstReg, ureg, ASCC_ADDRESS(srcAddr, 0), postUpdateStride * sizeof(T));
    ascc::detail::advanceBytes(srcAddr, postUpdateStride * sizeof(T));
  }

  /// Loads a register from the address that 'ureg' is prepared for, which is 'areg' behind the pointer. $Note
  template <typename T = DefaultType, typename U, typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_ONE_REGISTER(U)
  ASCC_REGISTER_API void $Name(U &dstReg, UnalignRegForLoad &ureg, __ubuf__ T *srcAddr, AddrReg &areg, uint32_t inc) {
    ascc::detail::loadUnaligned(dstReg, ureg, ASCC_ADDRESS(srcAddr, areg.Bytes));
    areg.Bytes += inc * sizeof(T);
  }
}]>;
def StoreAnywhere : Form<[{
  /// Stores the first 'postUpdateStride' lanes at any address, and moves the pointer behind them. Those in a last, partial block wait in 'ureg' for the next store. $Note
  template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U,
            typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_ONLY_UPDATING(postMode)
  ASCC_REGISTER_API void $Name(__ubuf__ T *&dstAddr, const U &srcReg, UnalignRegForStore &ureg,
                               uint32_t postUpdateStride) {
    ascc::detail::storeUnaligned(ASCC_ADDRESS(dstAddr, 0), srcReg, ureg, postUpdateStride * sizeof(T));
    ascc::detail::advanceBytes(dstAddr, postUpdateStride * sizeof(T));
  }

  /// Stores all lanes at 'areg' behind the pointer, and moves 'areg' behind them. Those in a last, partial block wait in 'ureg' for the next store. $Note
  template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U,
            typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_ONE_REGISTER(U)
  ASCC_REGISTER_API void $Name(__ubuf__ T *dstAddr, const U &srcReg, UnalignRegForStore &ureg, AddrReg &areg) {
    ascc::detail::storeUnaligned(ASCC_ADDRESS(dstAddr, areg.Bytes), srcReg, ureg, ascc::abi::RegisterBytes);
    areg.Bytes += ascc::abi::RegisterBytes;
  }

  /// Stores the lanes that the last Squeeze has kept. With POST_MODE_UPDATE they go behind those of the earlier ones, which AR counts. $Note
  template <typename T = DefaultType, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE, typename U,
            typename = typename U::ActualT>
  ASCC_LANES_OF(T, U) ASCC_ONE_REGISTER(U)
  ASCC_REGISTER_API void $Name(__ubuf__ T *dstAddr, const U &srcReg, UnalignRegForStore &ureg) {
    ascc::detail::storeSqueezed(ASCC_ADDRESS(dstAddr, 0), srcReg, ureg, ascc::detail::updates(postMode));
  }

  /// Stores one bit for each lane of T that a mask has, and moves the pointer behind them. $Note
  template <typename T>
  ASCC_REQUIRES(sizeof(T) == 2 || sizeof(T) == 4, "arch-support", "takes only 16-bit and 32-bit elements")
  ASCC_REGISTER_API void $Name(__ubuf__ T *&dstAddr, const MaskReg &mask, UnalignRegForStore &ureg) {
    ascc::detail::storeMaskUnaligned(ASCC_ADDRESS(dstAddr, 0), mask, ureg, sizeof(T));
    ascc::detail::advanceBytes(dstAddr, 32 / sizeof(T));
  }
}]>;
def FinishStores : Form<[{
  /// Writes what waits in 'ureg' from the unaligned stores that have ended at the pointer. Then it moves that on by 'postUpdateStride' elements. $Note
  template <typename T, PostLiteral postMode = PostLiteral::POST_MODE_UPDATE>
  ASCC_ONLY_UPDATING(postMode)
  ASCC_REGISTER_API void $Name(__ubuf__ T *&dstAddr, UnalignRegForStore &ureg, int32_t postUpdateStride) {
    ascc::detail::finishStores(ASCC_ADDRESS(dstAddr, 0), ureg);
    ascc::detail::advanceBytes(dstAddr, postUpdateStride * ascc::abi::Int(sizeof(T)));
  }

  /// Writes what waits in 'ureg' from the unaligned stores that have ended at 'areg' behind the pointer. $Note
  template <typename T>
  ASCC_REGISTER_API void $Name(__ubuf__ T *dstAddr, UnalignRegForStore &ureg, const AddrReg &areg) {
    ascc::detail::finishStores(ASCC_ADDRESS(dstAddr, areg.Bytes), ureg);
  }

  /// Writes what waits in 'ureg' from the stores of squeezed lanes. $Note
  template <typename T>
  ASCC_REGISTER_API void $Name([[maybe_unused]] __ubuf__ T *dstAddr, UnalignRegForStore &ureg) {
    ascc::detail::finishStores({ureg.End, "dstAddr"}, ureg);
  }
}]>;

//===----------------------------------------------------------------------===//
// By indices
//===----------------------------------------------------------------------===//

def GatherElements : Form<[{
  /// dstReg[i] = baseAddr[index[i]], and 0 where 'mask' leaves a lane out. An 8-bit element gets a 16-bit lane. $Note
  template <typename T0 = DefaultType, typename T1, typename T2 = DefaultType, typename T3, typename T4,
            typename Index = typename T4::ActualT>
  ASCC_LANES_OF(T0, T3) ASCC_LANES_OF(T2, T4) ASCC_INDICES(T1, Index)
  ASCC_REQUIRES((ascc::detail::IsGathered<T3, T1>), "arch-support",
                "takes a register of the elements' type, or for 8-bit integers one of 16-bit integers")
  ASCC_REGISTER_API void $Name(T3 &dstReg, __ubuf__ T1 *baseAddr, const T4 &index, const MaskReg &mask) {
    __ascc_load_register(ascc::detail::indexedAccess(ascc::abi::Distribution::Indexed, sizeof(T1),
                                                     ASCC_ADDRESS(baseAddr, 0), dstReg, index, &mask));
  }
}]>;
def GatherBlocks : Form<[{
  /// Loads eight blocks, at the byte offsets in the first eight lanes of 'index'. One whose offset 'mask' leaves out becomes 0. $Note
  template <typename T = DefaultType, typename U, typename S, typename Element = typename S::ActualT>
  ASCC_ELEMENT_TYPES() ASCC_LANES_OF(T, U) ASCC_ONE_REGISTER(U)
  ASCC_REGISTER_API void $Name(U &dstReg, __ubuf__ T *baseAddr, const S &index, const MaskReg &mask) {
    __ascc_load_register(ascc::detail::indexedAccess(ascc::abi::Distribution::IndexedBlocks, sizeof(T),
                                                     ASCC_ADDRESS(baseAddr, 0), dstReg, index, &mask));
  }
}]>;
def ScatterElements : Form<[{
  /// baseAddr[index[i]] = srcReg[i], where 'mask' picks a lane. Of 8-bit elements it takes every second one. No index may come twice. $Note
  template <typename T = DefaultType, typename U = DefaultType, typename S, typename V,
            typename Index = typename V::ActualT>
  ASCC_LANES_OF(T, S) ASCC_LANES_OF(U, V) ASCC_INDICES(T, Index)
  ASCC_REGISTER_API void $Name(__ubuf__ T *baseAddr, const S &srcReg, const V &index, const MaskReg &mask) {
    __ascc_store_register(ascc::detail::indexedAccess(ascc::abi::Distribution::Indexed, sizeof(T),
                                                      ASCC_ADDRESS(baseAddr, 0), srcReg, index, &mask));
  }
}]>;
