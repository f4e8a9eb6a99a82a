"""check_includes.py ROOT: no folders of lib/ and include/ascc/ include each other in a circle.

lib/X and include/ascc/X count as one folder, X. Each subfolder, such as X/Y, counts as another.
"""

import os
import re
import sys
from collections import defaultdict, deque
from pathlib import Path

TOPS = ("lib", "include/ascc")
# For each folder, the others that it includes, each with one #include that does so.
Graph = dict[str, dict[str, str]]


def folder_of(file: Path, root: Path) -> str | None:
    for top in TOPS:
        if root / top in file.parent.parents:
            return str(file.parent.relative_to(root / top))
    return None


def resolve(name: str, includer: Path, root: Path) -> Path | None:
    """A library may have any folder above the includer on its include path."""
    folders = [*(folder for folder in includer.parents if root in folder.parents), root / "include", root]
    files = (Path(os.path.normpath(folder / name)) for folder in folders)
    return next((file for file in files if file.is_file()), None)


def read_graph(root: Path) -> Graph:
    graph: Graph = defaultdict(dict)
    for file in sorted(file for top in TOPS for file in (root / top).rglob("*") if file.is_file()):
        for name in re.findall(r'^\s*#\s*include\s*"(.*?)"', file.read_text(errors="replace"), re.MULTILINE):
            header = resolve(name, file, root)
            user, used = folder_of(file, root), folder_of(header, root) if header else None
            if user and used and user != used:
                graph[user].setdefault(used, f'{file.relative_to(root)} includes "{name}"')
    return dict(graph)


def shortest_circle(graph: Graph, start: str) -> list[str]:
    """The folders on the way from start back to it, with start at both ends; empty if there is no such way."""
    paths, seen = deque([[start]]), set()
    while paths:
        path = paths.popleft()
        for used in graph.get(path[-1], {}):
            if used == start:
                return [*path, used]
            if used not in seen:
                seen.add(used)
                paths.append([*path, used])
    return []


def main() -> int:
    graph = read_graph(Path(sys.argv[1]).resolve())
    circles = {frozenset(circle): circle for start in sorted(graph, reverse=True)
               if (circle := shortest_circle(graph, start))}
    for circle in sorted(circles.values()):
        print(f"circle: {' -> '.join(circle)}")
        for user, used in zip(circle, circle[1:]):
            print(f"  {graph[user][used]}")
    return 1 if circles or not graph else 0


if __name__ == "__main__":
    sys.exit(main())
