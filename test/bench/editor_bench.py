"""How long the editor server takes from an edit to its diagnostics."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from compile_bench import kernel_of
from harness import ROOT, Bench, Ratio, benchmark

sys.path.append(str(ROOT / "test" / "tools"))
from lsp import NO_INDEX, STILL_RUNNING, Client, Json  # noqa: E402

EDITS = 21


def flags_without_keywords(bench: Bench) -> list[str]:
    """Flags with which stock Clang takes a kernel for plain C++."""
    keywords = (ROOT / "include/ascend/ascc_detail/keywords.h").read_text()
    emptied = re.sub(r"(#define \w+(\(.*?\))?)(.*\\\n)*.*", r"\1", keywords[keywords.index("#define __ASCC_FUNCTION"):])
    header = bench.write("no_keywords.h", "#ifndef ASCC_ASCEND_ASCC_DETAIL_KEYWORDS_H\n"
                         "#define ASCC_ASCEND_ASCC_DETAIL_KEYWORDS_H\n"
                         "#define ASCC_HAS(feature) __ASCC_HAS_##feature()\n"
                         + re.sub(r"#define ASCC_\w*API", r"\g<0> inline", emptied)
                         .replace("#define GM_ADDR", "#define GM_ADDR uint8_t *"))
    command = subprocess.run([bench.driver, "-###", "-E", "-x", "asc", header], check=True, capture_output=True,
                             text=True).stderr
    pairs = re.findall(r'"(-isystem)" "(.*?)"', command)
    # These stand for the macros and the header that the plugin would add.
    macros = subprocess.run([bench.driver, "-E", "-dM", bench.write("empty.asc", "")], check=True, capture_output=True,
                            text=True).stdout
    numbers = re.findall(r"^#define (__(?:ASCC|NPU|CCE|DAV)\w*(?:__|\(\))) (\d+)$", macros, re.MULTILINE)
    pairs += [("-D", f"{name}={value}") for name, value in numbers]
    pairs.append(("-include", "ascc_detail/prelude.h"))
    # The prelude overloads a function of assert.h for device code.
    return ["-xc++", "-D_ASSERT_H_DECLS", "-include", str(header), *(word for pair in pairs for word in pair)]


def start(bench: Bench, name: str, server: str | Path, flags: list[str]) -> tuple[Client, Path]:
    (bench.scratch / name).mkdir()
    bench.write(f"{name}/.clangd", NO_INDEX)
    bench.write(f"{name}/compile_flags.txt", "\n".join(flags))
    return Client(server, bench.scratch / name), bench.write(f"{name}/kernel.asc", "")


def assert_only(expected: list[str], diagnostics: Json) -> None:
    """A server that gives up on the file would be quick."""
    # Without the keywords, overloads for different memories collide in the headers.
    codes = [d.get("code") for d in diagnostics if d.get("code") not in ("unused-includes", "redefinition")]
    assert codes == expected, diagnostics


def cost_of_edit(client: Client, file: Path, text: str) -> tuple[float, float]:
    """Wall time and processor time until all diagnostics are there."""
    began, used = time.perf_counter(), client.seconds_used()
    assert_only([], client.show(file, text))
    return time.perf_counter() - began, client.seconds_used() - used


def time_to_error(client: Client, file: Path, text: str) -> float:
    began = time.perf_counter()
    client.type(file, text)
    first = client.next_diagnostics(file)
    seconds = time.perf_counter() - began
    of_parse = [d for d in first if d["message"] != STILL_RUNNING]
    assert_only(["undeclared_var_use"], of_parse)
    if of_parse != first:
        client.all_diagnostics(file)
    return seconds


@benchmark
def editor(bench: Bench) -> Iterator[Ratio]:
    text = kernel_of(bench, 500).read_text()
    ours, our_file = start(bench, "ours", bench.build / "bin" / "ascc-clangd", [])
    stock, stock_file = start(bench, "stock", "clangd-22", flags_without_keywords(bench))
    rounds = []
    with ours, stock:
        for number in range(EDITS):
            right, wrong = (text.replace("y, 0.0f", f"y, {new}", 1) for new in (f"{number}.5f", "misspelt"))
            rounds.append((*cost_of_edit(ours, our_file, right), *cost_of_edit(stock, stock_file, right),
                           time_to_error(ours, our_file, wrong), time_to_error(stock, stock_file, wrong)))
    wall, processor, stock_wall, stock_processor, error, stock_error = (float(min(each)) for each in zip(*rounds))
    yield Ratio("from an edit to the error that it makes, 500 lines / stock clangd", error, stock_error, 1.2)
    yield Ratio("from an edit to all diagnostics, with those of the analysis", wall, stock_wall, 1.2)
    yield Ratio("the same in processor time", processor, stock_processor, None)
