"""Checks the SARIF log and the trace that outputs.asc writes."""

import json
import sys
from pathlib import Path

sarif, trace, source = (Path(name).read_text(encoding="utf-8") for name in sys.argv[1:])
lines = {text.split("// ")[-1]: number for number, text in enumerate(source.splitlines(), 1)}

results = json.loads(sarif)["runs"][0]["results"]
assert [(result["ruleId"], result["locations"][0]["physicalLocation"]["region"]["startLine"], result["occurrenceCount"])
        for result in results] == [("ascc-pipe-hazard", lines["hazard"], 6), ("ascc-uninit", lines["uninit"], 6)]
assert results[0]["relatedLocations"][0]["message"]["text"] == "DataCopy reads it here"

assert "not device time" in json.loads(trace)["otherData"]["note"]
events = json.loads(trace)["traceEvents"]
names = [event["args"]["name"] for event in events if event["ph"] == "M"]
assert sum(name.startswith("vector core") for name in names) == names.count("PIPE_V") == names.count("PIPE_MTE3") == 3

slices = [event for event in events if event["ph"] == "X" and event["pid"] == 1]
assert [event["name"] for event in slices] == 2 * ["Duplicate", "SetFlag", "WaitFlag", "DataCopy", "Adds", "DataCopy"]
fill, _, _, copy, add, _, again = slices[:7]
assert fill["ts"] + fill["dur"] <= copy["ts"] < again["ts"] and copy["args"]["bytes written"] == 256
assert f"outputs.asc:{lines['hazard']}:" in add["args"]["source"] and "pipe-hazard" in add["args"]["fault"]
assert "fault" not in copy["args"]

starts, ends = ({event["id"]: event for event in events if event["ph"] == phase} for phase in "sf")
assert len(starts) == 6 and starts.keys() == ends.keys()
assert all(starts[key]["tid"] == fill["tid"] and ends[key]["tid"] == copy["tid"] for key in starts)
