"""Reports, and the exceptions and warnings that carry them."""

from __future__ import annotations

import json
import sys
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

__tracebackhide__ = True


@dataclass(frozen=True)
class Report:
    """One finding. Its rule is a name such as "bounds", or "clang" for a diagnostic of the C++ compiler's own."""

    rule: str
    file: str
    line: int
    message: str
    is_error: bool
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


class Error(Exception):
    """What ascc's exceptions have in common. `reports` lists the errors, in the order in which they were found."""

    def __init__(self, text: str, reports: Iterable[Report] = ()) -> None:
        super().__init__(text)
        self.reports = list(reports)


class CompileError(Error):
    """The code does not compile, or breaks a compile-time rule."""


class KernelError(Error):
    """A launch, or an operator's host code, has broken a run-time rule."""


class KernelWarning(UserWarning):
    """A warning of the compiler's or of a launch."""

    def __init__(self, text: str, report: Report | None = None) -> None:
        super().__init__(text)
        self.report = report


# Tracebacks are to show the names that users write.
for _public in (Report, Error, CompileError, KernelError, KernelWarning):
    _public.__module__ = "ascc"


def warn(reports: Iterable[Report]) -> None:
    """Warns of those that are no errors, at the line that has called into this package."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    for report in reports:
        if not report.is_error:
            warnings.warn(KernelWarning(report.text, report), stacklevel=level)


def raise_errors(reports: list[Report]) -> None:
    """Warns of the others, even if the filters make an exception of that."""
    errors = [report for report in reports if report.is_error]
    try:
        warn(reports)
    finally:
        if errors:
            raise KernelError("\n".join(map(str, errors)), errors)


def _place_of(location: dict[str, Any]) -> tuple[str, int]:
    if "physicalLocation" not in location:
        return "", 0
    place = location["physicalLocation"]
    return unquote(place["artifactLocation"]["uri"].removeprefix("file://")), place["region"]["startLine"]


def read_sarif(log: str) -> list[Report]:
    """The errors and warnings in a log that ascc has written."""
    reports = []
    for result in json.loads(log)["runs"][0]["results"]:
        if result["level"] == "note":
            continue
        file, line = _place_of(next(iter(result["locations"]), {}))
        message = result["message"]["text"]
        tag = "" if result["ruleId"] == "clang" else f" [{result['ruleId']}]"
        lines = [f"{file}:{line}: {result['level']}: {message}{tag}"]
        lines += ["{}:{}: note: {}".format(*_place_of(note), note["message"]["text"])
                  for note in result["relatedLocations"]]
        reports.append(Report(result["ruleId"].removeprefix("ascc-"), file, line, message,
                              result["level"] == "error", "\n".join(lines)))
    return reports
