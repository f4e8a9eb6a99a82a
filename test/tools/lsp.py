"""A language-server client over standard input and output, for the tests and benchmarks of ascc-clangd."""

import json
import os
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Json = Any

# Only a server that hangs takes this long.
PATIENCE_SECONDS = 120

# The text of a .clangd file. Indexing takes seconds, and the server finishes it before it exits.
NO_INDEX = "Index: {Background: Skip, StandardLibrary: No}\n"

PUBLISH = "textDocument/publishDiagnostics"
STILL_RUNNING = "the analysis of this file is still running"

CAPABILITIES: Json = {
    "textDocument": {
        "publishDiagnostics": {"relatedInformation": True},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
        "completion": {"completionItem": {"snippetSupport": True}},
        "hover": {"contentFormat": ["markdown"]},
        "signatureHelp": {"signatureInformation": {"parameterInformation": {"labelOffsetSupport": True}}},
    },
}


def position_at(text: str, offset: int) -> Json:
    line = text[text.rfind("\n", 0, offset) + 1:offset]
    return {"line": text.count("\n", 0, offset), "character": len(line.encode("utf-16-le")) // 2}


def offset_at(text: str, position: Json) -> int:
    *before, line = text.split("\n")[:position["line"] + 1]
    lead = line.encode("utf-16-le")[:2 * position["character"]].decode("utf-16-le")
    return sum(len(earlier) + 1 for earlier in before) + len(lead)


def edited(text: str, edits: Json) -> str:
    spans = [(offset_at(text, edit["range"]["start"]), offset_at(text, edit["range"]["end"]), edit["newText"])
             for edit in edits]
    for start, end, new in sorted(spans, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def wait_until(holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.1)


class Client:
    def __init__(self, server: str | Path, root: Path) -> None:
        self.process = subprocess.Popen([server, "--log=error"], cwd=root, stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)
        self.inbox: queue.Queue[Json] = queue.Queue()
        self.texts: dict[Path, str] = {}
        self.versions: dict[Path, int] = {}
        # The versions of all publications so far.
        self.published: list[int] = []
        self.count = 0
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()
        self.request("initialize", {"processId": os.getpid(), "rootUri": root.as_uri(), "capabilities": CAPABILITIES})
        self.notify("initialized", {})

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with self.process:
            try:
                if not failure:
                    self.request("shutdown", None)
                    self.notify("exit", None)
                    assert self.process.wait(PATIENCE_SECONDS) == 0
            finally:
                self.process.kill()
                self.reader.join()

    def _read(self) -> None:
        assert self.process.stdout
        while header := self.process.stdout.readline():
            self.process.stdout.readline()
            self.inbox.put(json.loads(self.process.stdout.read(int(header.split(b":")[1]))))
        self.inbox.put(None)

    def _send(self, **fields: Json) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **fields}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def _receive(self, is_wanted: Callable[[Json], object]) -> Json:
        while message := self.inbox.get(timeout=PATIENCE_SECONDS):
            if message.get("method") == PUBLISH:
                self.published.append(message["params"].get("version"))
            if is_wanted(message):
                return message
        raise ConnectionError(f"the server ended with status {self.process.wait()}")

    def notify(self, method: str, params: Json) -> None:
        self._send(method=method, params=params)

    def request(self, method: str, params: Json) -> Json:
        self.count += 1
        self._send(id=self.count, method=method, params=params)
        answer = self._receive(lambda message: message.get("id") == self.count and "method" not in message)
        assert "error" not in answer, answer
        return answer["result"]

    def type(self, file: Path, text: str | None = None, may_be_skipped: bool = False) -> None:
        """Opens a file, or replaces its unsaved text."""
        text = file.read_bytes().decode() if text is None else text
        self.count += 1
        self.versions[file] = self.count
        document = {"uri": file.as_uri(), "version": self.count}
        if file in self.texts:
            self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}],
                                                   "wantDiagnostics": None if may_be_skipped else True})
        else:
            self.notify("textDocument/didOpen", {"textDocument": {**document, "languageId": "cpp", "text": text}})
        self.texts[file] = text

    def next_diagnostics(self, file: Path) -> Json:
        """Those of the next publication for the file's latest text."""
        published = self._receive(lambda message: message.get("method") == PUBLISH
                                  and message["params"].get("version") == self.versions[file])
        return published["params"]["diagnostics"]

    def all_diagnostics(self, file: Path) -> Json:
        """Those of the next such publication that includes the analysis."""
        while True:
            diagnostics = self.next_diagnostics(file)
            if all(d["message"] != STILL_RUNNING for d in diagnostics):
                return diagnostics

    def show(self, file: Path, text: str | None = None) -> Json:
        self.type(file, text)
        return self.all_diagnostics(file)

    def close(self, file: Path) -> None:
        del self.texts[file]
        self.notify("textDocument/didClose", {"textDocument": {"uri": file.as_uri()}})

    def ask(self, method: str, file: Path, place: str = "", **more: Json) -> Json:
        """Asks about the point in a file that '^' marks in a piece of its text."""
        text = self.texts[file]
        position = position_at(text, text.index(place.replace("^", "")) + max(place.find("^"), 0))
        return self.request(f"textDocument/{method}",
                            {"textDocument": {"uri": file.as_uri()}, "position": position, **more})

    def servers(self) -> list[int]:
        """The processes that the server has started, in that order."""
        own = self.process.pid
        return [int(child) for child in Path(f"/proc/{own}/task/{own}/children").read_text().split()]

    def seconds_used(self) -> float:
        """The processor time of all the server's processes."""
        # Linux numbers each process's clock so; Python does not offer clock_getcpuclockid.
        return sum(time.clock_gettime(~each << 3 | 2) for each in [self.process.pid, *self.servers()])
