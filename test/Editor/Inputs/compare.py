"""Puts what the compiler and the editor say about a file into one form."""

import json
import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from lsp import Client, Json

SEVERITIES = {1: "error", 2: "warning"}


class Report(NamedTuple):
    line: int
    level: str
    rule: str
    message: str
    notes: tuple[tuple[str, int, str], ...]
    has_fix: bool


def plain(message: str) -> str:
    """clangd capitalises Clang's messages, and says which have a fix."""
    return re.sub(r" \(fix(es)? available\)$", "", message[:1].lower() + message[1:])


def from_compiler(file: Path, flags: Sequence[str]) -> list[Report]:
    def place(location: Json) -> tuple[str, int]:
        physical = location["physicalLocation"]
        return physical["artifactLocation"]["uri"], physical["region"]["startLine"]

    log = file.with_suffix(".sarif")
    subprocess.run(["ascc", "-fsyntax-only", "-ferror-limit=0", f"--sarif={log}", *flags, file], capture_output=True)
    reports = []
    for result in json.loads(log.read_text())["runs"][0]["results"]:
        line, message = place(result["locations"][0])[1], plain(result["message"]["text"])
        notes = tuple((*place(note), plain(note["message"]["text"])) for note in result["relatedLocations"]
                      if result["ruleId"] != "clang")
        reports.append(Report(line, result["level"], result["ruleId"], message, notes,
                              result["ruleId"] != "clang" and bool(result["fixes"])))
    return sorted(reports)


def from_editor(editor: Client, file: Path) -> list[Report]:
    """Of Clang's own diagnostics it leaves out the notes and fixes, which clangd rearranges."""
    reports = []
    for shown in editor.show(file):
        is_ours = shown.get("source") == "ascc"
        notes = tuple((note["location"]["uri"], note["location"]["range"]["start"]["line"] + 1, plain(note["message"]))
                      for note in shown.get("relatedInformation", []) if is_ours)
        reports.append(Report(shown["range"]["start"]["line"] + 1, SEVERITIES[shown["severity"]],
                              shown["code"] if is_ours else "clang", plain(shown["message"]), notes,
                              is_ours and shown["message"].endswith(" available)")))
    editor.close(file)
    return sorted(reports)
