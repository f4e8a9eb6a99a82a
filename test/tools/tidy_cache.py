"""Remembers the runs of clang-tidy that found nothing, until something that they read changes."""

import hashlib
import json
import re
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path


@cache
def digest_of(file: str) -> str:
    try:
        return hashlib.sha256(Path(file).read_bytes()).hexdigest()
    except OSError:
        return "absent"


def files_in(make_rule: str) -> list[str]:
    """The prerequisites in a dependency file of Clang's."""
    words = re.findall(r"(?:\\.|[^\s\\])+", make_rule.partition(":")[2])
    return [re.sub(r"\\(.)", r"\1", word).replace("$$", "$") for word in words]


class TidyCache:
    """Has an entry for each command, with a digest of each file that its last clean run read."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.start = time.time()

    def passes(self, key: object, settings: Sequence[Path], directory: Path, run: Callable[[list[str]], bool]) -> bool:
        """Calls run with more arguments for clang-tidy, unless it has passed before on the same files.

        key is the command with the compiler's flags, and directory is where the compiler runs. settings are the
        files that matter although the source does not include them; they need not exist.
        """
        entry = self.folder / hashlib.sha256(json.dumps([key, *map(str, settings)]).encode()).hexdigest()
        if self.is_current(entry):
            return True
        rule = entry.with_suffix(".d")
        # clang-tidy drops -MD, but not this spelling of it.
        has_passed = run([f"--extra-arg=-Wp,-MD,{rule}"])
        if has_passed and rule.exists():
            self.store(entry, [*settings, *(directory / name for name in files_in(rule.read_text()))])
        rule.unlink(missing_ok=True)
        return has_passed

    @staticmethod
    def is_current(entry: Path) -> bool:
        try:
            return all(digest_of(file) == digest for file, digest in json.loads(entry.read_text()).items())
        except (OSError, ValueError):
            return False

    def store(self, entry: Path, files: Sequence[Path]) -> None:
        # If a file was saved in the meantime, it is not known which text clang-tidy has seen.
        if all(file.stat().st_mtime < self.start for file in files if file.exists()):
            entry.write_text(json.dumps({str(file): digest_of(str(file)) for file in files}))
