//===- Accesses.td - Loads and stores of registers ---------*- tablegen -*-===//

class Accesses<list<Wrappers> groups> : Wrappers<[]> { let More = groups; }

let Header = "basic_api/reg_compute/kernel_reg_compute_datacopy_intf.inc" in {

def : RegApi<"LoadAlign">, Accesses<AlignedLoads>;
def : RegApi<"StoreAlign">, Accesses<AlignedStores>;
def : RegApi<"DataCopy">, Accesses<AlignedLoads # AlignedStores>, FormerName<"LoadAlign and StoreAlign">;

def : RegApi<"LoadUnAlignPre">, Accesses<[Loads<PrepareLoad, [AtPointer, AtAddrReg]>]>;
def : RegApi<"DataCopyUnAlignPre">, Accesses<[Loads<PrepareLoad, [AtPointer, AtAddrReg]>]>,
      FormerName<"LoadUnAlignPre">;
def : RegApi<"LoadUnAlign">, Wrappers<[LoadAnywhere]>;
def : RegApi<"StoreUnAlign">, Wrappers<[StoreAnywhere]>;
def : RegApi<"DataCopyUnAlign">, Wrappers<[LoadAnywhere, StoreAnywhere]>, FormerName<"LoadUnAlign and StoreUnAlign">;
def : RegApi<"StoreUnAlignPost">, Wrappers<[FinishStores]>;
def : RegApi<"DataCopyUnAlignPost">, Wrappers<[FinishStores]>, FormerName<"StoreUnAlignPost">;

def : RegApi<"Gather">, Wrappers<[GatherElements]>;
def : RegApi<"DataCopyGather">, Wrappers<[GatherElements]>, FormerName<"Gather">;
def : RegApi<"GatherB", [U32]>, Wrappers<[GatherBlocks]>;
def : RegApi<"DataCopyGatherB", [U32]>, Wrappers<[GatherBlocks]>, FormerName<"GatherB">;
def : RegApi<"Scatter">, Wrappers<[ScatterElements]>;
def : RegApi<"DataCopyScatter">, Wrappers<[ScatterElements]>, FormerName<"Scatter">;

}
