//===- Debug.td - Printing and profiling -------------------*- tablegen -*-===//

let Family = CppApi in {

def : Api<"ASCENDC_ASSERT">;
def : Api<"ASSERT">;
def : Api<"AscendC::MarkStamp", [Dav3510]>;
def : Api<"AscendC::MetricsProfStart", [Dav2201, Dav3510]>;
def : Api<"AscendC::MetricsProfStop", [Dav2201, Dav3510]>;
def : Api<"AscendC::PRINTF">;
def : Api<"AscendC::PrintTimeStamp", [Dav2201, Dav3510, Dav3002]>;
def : Api<"KERNEL_LOG">;
def : Api<"TRACE_START">;
def : Api<"TRACE_STOP">;
def : Api<"__assert_fail">;
def : Api<"__trap", [Dav3510]>;
def : Api<"ascendc_assert", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"assert", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"clock", [Dav2201, Dav3510]>;
def : Api<"printf", [Dav2201, Dav3510]>;

def : Api<"AscendC::DumpAccChkPoint", [Dav2201, Dav3510, Dav2002]> {
  let Types = [On<[Dav2201, Dav2002], [Bool, Integers, Floats]>,
               On<[Dav3510], [Bool, Integers, Floats, Float8]>];
}

def : Api<"AscendC::DumpTensor", [Dav2201, Dav3510, Dav3002, Dav2002]> {
  let Types = [On<[Dav2201, Dav3002, Dav2002], [Bool, Integers, Floats]>,
               On<[Dav3510], [Bool, Integers, Floats, Float8]>];
}

def : Missing<"ASC_CPU_LOG">;

}
