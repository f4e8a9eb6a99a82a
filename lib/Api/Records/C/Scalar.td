//===- Scalar.td - The scalar unit in C --------------------*- tablegen -*-===//

defvar AtomicCounters = [U32, U64];
defvar AtomicIntegers = AtomicCounters # [I32, I64];
defvar AtomicNumbers = AtomicIntegers # [F32];

let Family = CApi in {

let Header = "c_api/scalar_compute/scalar_compute.inc" in {
def : Api<"asc_atomic_add", [Dav3510]>, CAtomic<"Add", AtomicNumbers> {
  let Doc = "Adds to global memory";
}
def : Api<"asc_atomic_sub", [Dav3510]>, CAtomic<"Subtract", AtomicNumbers> {
  let Doc = "Subtracts from global memory";
}
def : Api<"asc_atomic_max", [Dav3510]>, CAtomic<"Max", AtomicNumbers> {
  let Doc = "Keeps the larger value in global memory";
}
def : Api<"asc_atomic_min", [Dav3510]>, CAtomic<"Min", AtomicNumbers> {
  let Doc = "Keeps the smaller value in global memory";
}
def : Api<"asc_atomic_exch", [Dav3510]>, CAtomic<"Exchange", AtomicNumbers> {
  let Doc = "Stores in global memory";
}
def : Api<"asc_atomic_and", [Dav3510]>, CAtomic<"And", AtomicIntegers> {
  let Doc = "Clears bits of global memory";
}
def : Api<"asc_atomic_or", [Dav3510]>, CAtomic<"Or", AtomicIntegers> {
  let Doc = "Sets bits of global memory";
}
def : Api<"asc_atomic_xor", [Dav3510]>, CAtomic<"Xor", AtomicIntegers> {
  let Doc = "Flips bits of global memory";
}
def : Api<"asc_atomic_inc", [Dav3510]>, CAtomic<"Increment", AtomicCounters> {
  let Doc = "Counts up, and from 'val' to 0";
}
def : Api<"asc_atomic_dec", [Dav3510]>, CAtomic<"Decrement", AtomicCounters> {
  let Doc = "Counts down, and from 0 to 'val'";
}
def : Api<"asc_atomic_cas", [Dav3510]>, CAtomic<"CompareExchange", AtomicNumbers> {
  let Doc = "Stores 'val' if the bits are those of 'compare'";
  let Values = "$To compare, $To val";
  let Arguments = "val, compare";
}
}

def : Api<"asc_clear_nthbit", [Dav2201, Dav3510]>;
def : Api<"asc_clz", [Dav2201, Dav3510]>;
def : Api<"asc_ffs", [Dav2201, Dav3510]>;
def : Api<"asc_ffz", [Dav2201, Dav3510]>;
def : Api<"asc_float2int32_rd", [Dav2201, Dav3510]>;
def : Api<"asc_float2int32_rn", [Dav2201, Dav3510]>;
def : Api<"asc_float2int32_rna", [Dav2201, Dav3510]>;
def : Api<"asc_float2int32_ru", [Dav2201, Dav3510]>;
def : Api<"asc_popc", [Dav2201, Dav3510]>;
def : Api<"asc_set_nthbit", [Dav2201, Dav3510]>;
def : Api<"asc_sflbits", [Dav2201, Dav3510]>;
def : Api<"asc_zero_bits_cnt", [Dav2201, Dav3510]>;

def : Api<"asc_store_dev", [Dav3510]> {
  let Types = [On<Every, [Integers]>];
}

}
