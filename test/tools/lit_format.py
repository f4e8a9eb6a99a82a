"""Keeps the tests that only check diagnostics to one configuration of the lit suite."""

import re
from pathlib import Path
from typing import Any

import lit.formats  # type: ignore[import]
import lit.Test  # type: ignore[import]


def generates_code(test: str) -> bool:
    """Whether a test builds anything with the configuration's compiler and optimisation level."""
    commands = re.findall(r"(?:RUN|DEFINE):.*", test)
    return any(re.search(r"%(build|compile)\b", command) and "-fsyntax-only" not in command for command in commands)


class Format(lit.formats.ShTest):  # type: ignore[misc]
    def execute(self, test: Any, lit_config: Any) -> Any:
        text = Path(test.getSourcePath()).read_text(encoding="utf-8", errors="replace")
        if "once" not in test.config.available_features and not generates_code(text):
            return lit.Test.Result(lit.Test.UNSUPPORTED, "It generates no code, so one configuration is enough.")
        return super().execute(test, lit_config)
