//===- Std.td - AscendC::Std -------------------------------*- tablegen -*-===//

let Family = StdLibrary in {

def : Api<"AscendC::Std::abs", [Dav3510]>;
def : Api<"AscendC::Std::add_const", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::add_cv", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::add_lvalue_reference", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::add_pointer", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::add_rvalue_reference", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::add_volatile", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::ceil_align">;
def : Api<"AscendC::Std::ceil_division">;
def : Api<"AscendC::Std::conditional", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::enable_if", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::forward">;
def : Api<"AscendC::Std::get", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::integer_sequence", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::Std::integral_constant", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::is_array", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::is_base_of", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::is_const", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::is_convertible", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::is_floating_point", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::is_integral", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::is_pointer", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::is_reference", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::is_same", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::is_void", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::make_tuple", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::max">;
def : Api<"AscendC::Std::min">;
def : Api<"AscendC::Std::move">;
def : Api<"AscendC::Std::remove_const", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::remove_cv", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::remove_pointer", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::remove_reference", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::remove_volatile", [Dav2201, Dav3510]>;
def : Api<"AscendC::Std::sqrt", [Dav3510]>;
def : Api<"AscendC::Std::tie">;
def : Api<"AscendC::Std::tuple", [Dav2201, Dav3510]>;

}
