//===- Common.td - What several families share -------------*- tablegen -*-===//

// A form of a C function, which has a twin if it is defined again with Twin.
class CForm<code text> : Form<text> {
  string Sync = "";
  string Drain = "";
  string Waits = "";
}
class Twin {
  string Sync = "_sync";
  string Drain = "ascc::detail::drainPipes();";
  string Waits = " Then it waits for every pipe.";
}

class FromTo<ElementType from, ElementType to> : Choice {
  ElementType From = from;
  ElementType To = to;
}

// A suffix that names the rounding, with its enumerators for the vector unit and for threads.
class Rounded<string mode, string vector, string simt, string rounds> : Choice {
  string Mode = mode;
  string VectorRounding = vector;
  string SimtRounding = simt;
  string Rounds = "It rounds " # rounds # ".";
}
def NoSuffix : Rounded<"", "None", "NearestEven", "if need be to the nearest, and a tie to even">;
def RN  : Rounded<"_rn", "Even", "NearestEven", "to the nearest, and a tie to even">;
def RNA : Rounded<"_rna", "Away", "NearestAway", "to the nearest, and a tie away from 0">;
def RD  : Rounded<"_rd", "Floor", "Down", "down">;
def RU  : Rounded<"_ru", "Ceil", "Up", "up">;
def RZ  : Rounded<"_rz", "Trunc", "TowardZero", "toward 0">;
def RO  : Rounded<"_ro", "Odd", "Odd", "to odd">;
defvar Directed = [RN, RNA, RD, RU, RZ];
defvar AnyRounding = [NoSuffix] # Directed;
