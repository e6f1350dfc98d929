"""links.py TOP: names each link of the manual that leads nowhere, and each page that its index lacks."""
import re
import sys
from pathlib import Path

top = Path(sys.argv[1])
pages = sorted(top.glob("docs/*.md"))


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))


faults = []
for page in [top / "README.md", *pages]:
    for name, anchor in links(page):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            faults.append(f"{page.relative_to(top)} links to {name}#{anchor}, which is not there")

listed = {name for name, _ in links(top / "docs/README.md")} | {"README.md"}
faults += [f"docs/README.md does not list {page.name}" for page in pages if page.name not in listed]
sys.exit("\n".join(faults) or None)
