//===- OlderSimt.td - The library of AscendC::Simt ---------*- tablegen -*-===//

class OlderName<string documented, code text> : Wrappers<[Form<text>]> {
  string Documented = documented;
}

class OlderMath<string documented> : OlderName<documented, [{
  /// The former name of $Documented, for any floating-point type.
  template <typename T, typename... More>
  ASCC_SIMT_API $Result $Name(T x, More... more) {
    return $Result(::$Documented(float(x), float(more)...));
  }
}]> {
  string Result = "T";
}

// Callers may name the type, which follows from the arguments.
class OlderFunction<string documented> : OlderName<documented, [{
  /// The former name of $Documented.
  template <typename = void, typename... Arguments>
  ASCC_SIMT_API auto $Name(Arguments... all) {
    return ::$Documented(all...);
  }
}]>;

let Family = SimtOlderNames, Unit = Simt, IsOptional = true in {

let Header = "simt_api/older_library.inc" in {
foreach name = ["Acos", "Acosh", "Asin", "Asinh", "Atan", "Atan2", "Atanh", "Cbrt", "Ceil", "CopySign", "Cos", "Cosh",
                "Cospi", "Erf", "Erfc", "Erfcinv", "Erfcx", "Erfinv", "Exp", "Exp10", "Exp2", "Expm1", "Floor", "Fma",
                "Hypot", "Lgamma", "Log", "Log10", "Log1p", "Log2", "Logb", "NearByInt", "NextAfter", "Normcdf", "Pow",
                "Rcbrt", "Remainder", "Rhypot", "Rint", "Round", "Rsqrt", "Sin", "Sinh", "Sinpi", "Sqrt", "Tan", "Tanh",
                "Tanpi", "Tgamma", "Trunc"] in
  def : Api<"AscendC::Simt::" # name, [Dav3510]>, OlderMath<!tolower(name) # "f">;
def : Api<"AscendC::Simt::Mod", [Dav3510]>, OlderMath<"fmodf">;
foreach name = ["IsFinite", "IsInf", "IsNan"] in
  def : Api<"AscendC::Simt::" # name, [Dav3510]>, OlderMath<!tolower(name)> { let Result = "bool"; }

foreach name = ["Add", "And", "Cas", "Dec", "Exch", "Inc", "Max", "Min", "Or", "Sub", "Xor"] in
  def : Api<"AscendC::Simt::Atomic" # name, [Dav3510]>, OlderFunction<"asc_atomic_" # !tolower(name)>;
foreach pair = [["ThreadBarrier", "syncthreads"], ["ThreadFence", "threadfence"], ["WarpActiveMask", "activemask"],
                ["WarpAllSync", "all"], ["WarpAnySync", "any"], ["WarpBallotSync", "ballot"],
                ["WarpReduceAddSync", "reduce_add"], ["WarpReduceMaxSync", "reduce_max"],
                ["WarpReduceMinSync", "reduce_min"], ["WarpShflSync", "shfl"], ["WarpShflDownSync", "shfl_down"],
                ["WarpShflUpSync", "shfl_up"], ["WarpShflXorSync", "shfl_xor"]] in
  def : Api<"AscendC::Simt::" # pair[0], [Dav3510]>, OlderFunction<"asc_" # pair[1]>;
}

foreach name = ["Abs", "GetWarpSize", "Max", "Min", "MulHi"] in
  def : Api<"AscendC::Simt::" # name, [Dav3510]>;

}
