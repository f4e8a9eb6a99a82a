"""saved_files.py DRIVER KERNEL: saves the kernel in several ways, and checks where each one's reports point."""

import json
import subprocess
import sys
from pathlib import Path

DRIVER, TEXT = sys.argv[1], Path(sys.argv[2]).read_text(encoding="utf-8")
FORMS = {
    "plain": (TEXT, "utf-8"),
    "byte-order mark": (TEXT, "utf-8-sig"),
    "Windows": (TEXT.replace("\n", "\r\n"), "utf-8"),
    "中文 Windows": (TEXT.replace("\n", "\r\n"), "gbk"),
    "tabs": (TEXT.replace("  ", "\t").rstrip(), "utf-8"),
}
COMPILE_FAULTS = {"ascc-alignment": "asc_duplicate_sync(a + 1", "ascc-address-space": "(__gm__ int *)a"}
RUN_FAULT = "asc_add_sync(a + offset"


def run(*command: str | Path) -> tuple[int, str]:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return done.returncode, done.stdout.decode(errors="replace")


def check(name: str, text: str, encoding: str) -> None:
    Path(name).mkdir()
    source, program, log = (Path(name, f"内核 1.{suffix}") for suffix in ["asc", "out", "sarif"])
    source.write_bytes(text.encode(encoding))

    def place_of(code: str) -> tuple[int, str]:
        """The line of a piece of code, and what is before it there."""
        lines = text[:text.index(code)].split("\n")
        return len(lines), lines[-1]

    def prefix_for(code: str) -> str:
        line, before = place_of(code)
        return f"{source}:{line}:{len(before.encode(encoding.removesuffix('-sig'))) + 1}: "

    assert run(DRIVER, source, "-o", program) == (0, "")
    assert run(program) == (0, "[AIV Block 0/1] 42\n")
    status, said = run(program, "misaligned")
    assert status > 0 and prefix_for(RUN_FAULT) + "runtime error" in said, said

    status, said = run(DRIVER, source, "-fsyntax-only", "-DFAULTS", f"--sarif={log}")
    assert status == 1 and all(prefix_for(code) in said for code in COMPILE_FAULTS.values()), said
    results = json.loads(log.read_text(encoding="utf-8"))["runs"][0]["results"]
    assert sorted(result["ruleId"] for result in results) == sorted(COMPILE_FAULTS), said
    for result in results:
        line, before = place_of(COMPILE_FAULTS[result["ruleId"]])
        assert result["locations"][0]["physicalLocation"] == {
            "artifactLocation": {"uri": source.resolve().as_uri()},
            "region": {"startLine": line, "startColumn": len(before) + 1}}, result


for form, (form_text, form_encoding) in FORMS.items():
    print(form)
    check(form, form_text, form_encoding)
