"""No prefix of a kernel crashes the server or leaves it confused."""
# RUN: %python %s

import unittest

from lsp import position_at
from project import FILL, QUEUE, Project

ODD = """\
template <typename T> struct Log;
template <typename T> int operator<<(Log<T> &, int);
template <typename T> struct Log { friend int operator<<<>(Log &, int); };
template <typename T> __global__ __vector__ void one(__gm__ T *out) {
  __ubuf__ T a[8] = {1};
  *out = [&a] { return a[0]; }();
}
template __global__ __vector__ void one<int>(__gm__ int *);
"""


class HalfTyped(Project):
    def test_every_prefix(self) -> None:
        for number, text in enumerate([FILL, QUEUE, ODD]):
            file = self.open_clean(f"{number}.asc", "")
            for length in range(1, len(text) + 1):
                self.editor.show(file, text[:length])
                if text[length - 1] in ".(<":
                    for method in ["completion", "signatureHelp", "hover"]:
                        self.editor.request(f"textDocument/{method}", {
                            "textDocument": {"uri": file.as_uri()}, "position": position_at(text, length)})
            self.assertEqual(self.editor.show(file, text + "\n"), [])

    def test_any_one_word_missing(self) -> None:
        file = self.open_clean("fill.asc", FILL)
        words = FILL.split(" ")
        for index in range(len(words)):
            self.editor.show(file, " ".join(words[:index] + words[index + 1:]))
        self.assertEqual(self.editor.show(file, FILL + "\n"), [])


unittest.main()
