//===- Simt.td - Conversions of SIMT threads ---------------*- tablegen -*-===//

def Convert : Form<[{
  /// $Doc. $Rounds $Note
  ASCC_SIMT_API $To $Name(const $From x) {
    return ascc::detail::convert<$To>(x, ascc::detail::Rounding::$SimtRounding);
  }
}]>;

def ConvertAndSaturate : Form<[{
  /// $Doc. $Rounds Outside pure SIMT it saturates, between floating types only if CTRL[60] is 0.
  ASCC_SIMT_API $To $Name(const $From x) {
    return ascc::detail::convert<$To>(x, ascc::detail::Rounding::$SimtRounding,
                                      ascc::detail::saturates<$From>());
  }
}]> {
  string Suffix = "$Mode_sat";
}

// The types are written as in C++.
class SimtConversion<string from, string to, list<Rounded> modes = Directed> : Wrappers<[Convert]> {
  let Choices = [modes];
  let Suffix = "$Mode";
  let Doc = "Converts $From to $To";
  string From = from;
  string To = to;
}

class ToInteger<string from, string to> : SimtConversion<from, to> {
  let Note = "It saturates, and a NaN gives 0.";
}

class ToWholeNumber<string type> : SimtConversion<type, type> {
  let Doc = "Makes a whole number of a $From";
}

// Each mode has a second function with '_sat'.
class Saturating<string from, string to, list<Rounded> modes = Directed>
    : SimtConversion<from, to, modes> {
  let Forms = [Convert, ConvertAndSaturate];
}

// Adds the function without a suffix, which has no '_sat' beside it.
class AlsoPlain<string from, string to> {
  list<Wrappers> More = [SimtConversion<from, to, [NoSuffix]>];
}
