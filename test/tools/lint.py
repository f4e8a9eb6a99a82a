"""Checks the formatting and style of every tracked source file."""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tidy_cache import TidyCache

ROOT = Path(__file__).resolve().parents[2]
CXX_SUFFIXES = {".cpp", ".h", ".inc", ".def", ".asc"}
# Kernels in these folders break rules on purpose.
FAULTY = ("test/Rules/", "test/Analysis/")
# The Python in these is a program and no test, so it has type annotations.
TYPED = ("plugin/", "test/bench/", "test/Generated/", "test/tools/")

TIDY = "clang-tidy-22"

Command = list[str]
# Runs one tool, prints what it finds, and says whether it has passed.
Check = Callable[[], bool]


def tracked_files() -> list[str]:
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z"]
    names = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout.split("\0")
    return [name for name in names if (ROOT / name).is_file()]


def is_cxx(name: str) -> bool:
    return Path(name).suffix in CXX_SUFFIXES or name.startswith("include/")


def is_shell(name: str) -> bool:
    with open(ROOT / name, "rb") as file:
        return re.match(rb"#!.*\b(ba)?sh\b", file.readline()) is not None


def passes(command: Command) -> bool:
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode != 0:
        print(done.stdout, end="", flush=True)
    return done.returncode == 0


class Tidy:
    """Runs clang-tidy on one file at a time, unless nothing that it reads has changed since it last passed."""

    def __init__(self, build: Path) -> None:
        self.build = build
        self.cache = TidyCache(build / "tidy-cache")
        entries = json.loads((build / "compile_commands.json").read_text())
        self.entries = {Path(entry["file"]).resolve(): entry for entry in entries}

    def run(self, name: str, arguments: Command, settings: list[Path], environment: str = "") -> bool:
        own_code_only = self.build / "test/libOwnCodeOnly.so"
        start = ["env", f"ASCC_PLUGIN_ARGS={environment}", TIDY, "--quiet", f"--load={own_code_only}", name]
        entry = self.entries.get(ROOT / name)
        settings = [Path(shutil.which(TIDY) or TIDY), own_code_only, *settings]
        return self.cache.passes([start, arguments, entry], settings, Path(entry["directory"]) if entry else ROOT,
                                 lambda more: passes([*start, *more, *arguments]))

    def check_cxx(self, name: str) -> bool:
        is_built = ROOT / name in self.entries
        of_host = ["--", "-isystem", str(self.build / "include/ascend"), "-Itest/Inputs"]
        arguments = ["-p", str(self.build)] if is_built else of_host
        return self.run(name, arguments, [ROOT / folder / ".clang-tidy" for folder in Path(name).parents])

    def check_kernel(self, name: str) -> bool:
        """Kernels are parsed with the plugin, for the product that they first ask for."""
        text = (ROOT / name).read_text(encoding="utf-8", errors="replace")
        product = re.search(r"(?:%arch\(|--npu-arch=dav-)(\d{4})|%simt", text)
        for_plugin = [f"arch=dav-{product[1] or 3510}"] if product else []
        for_plugin += ["simt"] if product and re.search("%simt|--enable-simt", text) else []
        loader, configuration = self.build / "lib/libascc.so", ROOT / "test/tools/kernel-tidy.yaml"
        return self.run(name, [f"--load={loader}", f"--config-file={configuration}", "--", "-xc++", "-Itest/Inputs"],
                        [loader, loader.with_name("libascc_plugin.so"), configuration], " ".join(for_plugin))


def checks_for(files: list[str], build: Path, fix: bool) -> list[Check]:
    cxx = [name for name in files if is_cxx(name) and not name.startswith(FAULTY)]
    python = [name for name in files if name.endswith(".py")]
    if fix:
        return [partial(passes, ["clang-format-22", "-i", *cxx])] if cxx else []
    batches = [
        (["clang-format-22", "--dry-run", "--Werror"], cxx),
        (["shellcheck"], [name for name in files if is_shell(name)]),
        (["flake8", "--max-line-length=120"], python),
        (["env", "MYPYPATH=plugin/python", "mypy", "--strict", "--no-error-summary", "--scripts-are-modules",
          f"--cache-dir={build / 'mypy'}"],
         [name for name in python if name.startswith(TYPED) and not name.endswith(".cfg.py")]),
    ]
    checks: list[Check] = [partial(passes, command + names) for command, names in batches if names]
    tidy = Tidy(build)
    for name in cxx:
        if name.endswith(".asc") and "expected-error" not in (ROOT / name).read_text(errors="replace"):
            checks.append(partial(tidy.check_kernel, name))
        elif name.endswith(".cpp"):
            checks.append(partial(tidy.check_cxx, name))
    return checks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--fix", action="store_true", help="only reformat C++")
    parser.add_argument("files", nargs="*", type=Path, help="all by default")
    args = parser.parse_args()
    files = [str(file.resolve().relative_to(ROOT)) for file in args.files] or tracked_files()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        futures = [pool.submit(check) for check in checks_for(files, args.build.resolve(), args.fix)]
    results = [future.result() for future in futures]
    print(f"lint: {results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
