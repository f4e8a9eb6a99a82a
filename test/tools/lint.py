"""Checks the formatting and style of every tracked source file."""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CXX_SUFFIXES = {".cpp", ".h", ".inc", ".def", ".asc"}
# Kernels in these folders break rules on purpose.
FAULTY = ("test/Rules/", "test/Analysis/")

Command = list[str]


def tracked_files() -> list[str]:
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z"]
    names = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout.split("\0")
    return [name for name in names if (ROOT / name).is_file()]


def is_cxx(name: str) -> bool:
    return Path(name).suffix in CXX_SUFFIXES or name.startswith("include/")


def is_shell(name: str) -> bool:
    with open(ROOT / name, "rb") as file:
        return re.match(rb"#!.*\b(ba)?sh\b", file.readline()) is not None


def tidy(build: Path) -> Command:
    return ["clang-tidy-22", "--quiet", f"--load={build / 'test/libOwnCodeOnly.so'}"]


def tidy_kernel(name: str, build: Path) -> Command:
    """Kernels are parsed with the plugin, for the product that they first ask for."""
    text = (ROOT / name).read_text(encoding="utf-8", errors="replace")
    product = re.search(r"(?:%arch\(|--npu-arch=dav-)(\d{4})|%simt", text)
    arguments = [f"arch=dav-{product[1] or 3510}"] if product else []
    arguments += ["simt"] if product and re.search("%simt|--enable-simt", text) else []
    return ["env", f"ASCC_PLUGIN_ARGS={' '.join(arguments)}", *tidy(build),
            f"--load={build / 'lib/libascc.so'}", f"--config-file={ROOT / 'test/tools/kernel-tidy.yaml'}",
            name, "--", "-xc++", "-Itest/Inputs"]


def commands_for(files: list[str], build: Path, fix: bool) -> list[Command]:
    cxx = [name for name in files if is_cxx(name) and not name.startswith(FAULTY)]
    python = [name for name in files if name.endswith(".py")]
    if fix:
        return [["clang-format-22", "-i", *cxx]] if cxx else []
    batches = [
        (["clang-format-22", "--dry-run", "--Werror"], cxx),
        (["shellcheck"], [name for name in files if is_shell(name)]),
        (["flake8", "--max-line-length=120"], python),
        (["mypy", "--strict", "--no-error-summary", "--scripts-are-modules", f"--cache-dir={build / 'mypy'}"],
         [name for name in python if not name.endswith(".cfg.py")]),
    ]
    commands = [command + names for command, names in batches if names]
    built = (build / "compile_commands.json").read_text()
    for name in cxx:
        if name.endswith(".asc") and "expected-error" not in (ROOT / name).read_text(errors="replace"):
            commands.append(tidy_kernel(name, build))
        elif name.endswith(".cpp") and f"/{name}" in built:
            commands.append([*tidy(build), "-p", str(build), name])
        elif name.endswith(".cpp"):
            commands.append([*tidy(build), name, "--", "-isystem", "include/ascend", "-Itest/Inputs"])
    return commands


def passes(command: Command) -> bool:
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode != 0:
        print(done.stdout, end="", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--fix", action="store_true", help="only reformat C++")
    parser.add_argument("files", nargs="*", type=Path, help="all by default")
    args = parser.parse_args()
    files = [str(file.resolve().relative_to(ROOT)) for file in args.files] or tracked_files()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(passes, commands_for(files, args.build.resolve(), args.fix)))
    print(f"lint: {results.count(True)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
