"""What the editor's tests share: a scratch project with ascc-clangd running in it."""

import json
import tempfile
import unittest
from pathlib import Path

from lsp import NO_INDEX, Client, Json

INPUTS = Path(__file__).resolve().parent
FILL = (INPUTS / "fill.asc").read_text()
QUEUE = (INPUTS / "queue.asc").read_text()


def brief(diagnostics: Json) -> list[tuple[int, str]]:
    """Each diagnostic's line, counted from 1, and code."""
    return [(d["range"]["start"]["line"] + 1, d.get("code")) for d in diagnostics]


class Project(unittest.TestCase):
    def setUp(self) -> None:
        scratch = self.enterContext(tempfile.TemporaryDirectory(prefix="算子 a"))
        self.root = Path(scratch).resolve()
        self.write(".clangd", NO_INDEX)
        self.editor = self.enterContext(Client("ascc-clangd", self.root))

    def write(self, name: str, text: str) -> Path:
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
        return file

    def open_clean(self, name: str, text: str) -> Path:
        file = self.write(name, text)
        self.assertEqual(self.editor.show(file), [])
        return file

    def set_commands(self, commands: dict[str, str]) -> None:
        entries = [{"directory": str(self.root), "file": name, "command": f"{command} -o out.o -c {name}"}
                   for name, command in commands.items()]
        self.write("compile_commands.json", json.dumps(entries))
