"""check_links.py ROOT: each link in README.md and docs/ leads to a file and a heading that exist.

Each page must also be linked from another, so that a reader can find it.
"""

import re
import sys
from pathlib import Path


def prose_of(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def main() -> int:
    root = Path(sys.argv[1]).resolve()
    pages = sorted((root / "docs").rglob("*.md"))
    problems, linked = [], set()
    for page in [root / "README.md", *pages]:
        for link in re.findall(r"\]\((?!https?:)(\S*?)\)", re.sub(r"`[^`]*`", "", prose_of(page))):
            name, _, anchor = link.partition("#")
            target = (page.parent / name).resolve() if name else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                problems.append(f"{page.relative_to(root)}: the link to {link} leads nowhere")
            if target != page:
                linked.add(target)
    problems += [f"{page.relative_to(root)}: no page links to it" for page in pages if page not in linked]
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
