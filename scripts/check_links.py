"""Fail if a page of the built site links to a file or an anchor that the site does not have."""

import sys
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.links, self.anchors = set(), set()
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list) -> None:
        self.links |= {value for name, value in attrs if name in ("href", "src") and value}
        self.anchors |= {value for name, value in attrs if name in ("id", "name")}


read = cache(Page)


def is_broken(link: str, page: Path, site: Path) -> bool:
    url = urlsplit(link)
    if url.scheme or url.netloc:
        return False
    path = unquote(url.path)
    target = site / path[1:] if path.startswith("/") else page.parent / path if path else page
    target = (target / "index.html" if target.is_dir() else target).resolve()
    if not target.is_file() or not target.is_relative_to(site):
        return True
    anchor = unquote(url.fragment)
    return bool(anchor) and target.suffix == ".html" and anchor not in read(target).anchors


site = Path(sys.argv[1]).resolve()
pages = sorted(site.rglob("*.html"))
broken = [
    f"{page.relative_to(site)}: {link}"
    for page in pages
    for link in sorted(read(page).links)
    if is_broken(link, page, site)
]
print(*broken, f"{len(pages)} pages, {len(broken)} broken links", sep="\n")
sys.exit(bool(broken) or not pages)
