#!/usr/bin/env python3
"""An mdBook preprocessor that brings in the pages which live outside `docs`, such as a game's README.

A page of `elsewhere/` holds one link. It is replaced by the file that it links to, and links to that file lead to it.
"""

import json
import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

DOCS = Path(__file__).parent
LINK = re.compile(r"\]\((?!\w+:)([^)#]+)")


def chapters(items: list[Any]) -> Iterator[dict[str, Any]]:
    for item in items:
        if isinstance(item, dict) and "Chapter" in item:
            yield item["Chapter"]
            yield from chapters(item["Chapter"]["sub_items"])


def target(page: str, link: str) -> str:
    """Where a page's link leads, from the top of the repository."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), link))


def relinked(text: str, source: str, page: str, homes: dict[str, str]) -> str:
    def moved(link: re.Match[str]) -> str:
        path = target(source, link[1])
        return "](" + posixpath.relpath(homes.get(path, path), posixpath.dirname(page))

    return LINK.sub(moved, text)


def main() -> None:
    _, book = json.load(sys.stdin)
    pages = {f"docs/{chapter['path']}": chapter for chapter in chapters(book.get("items") or book["sections"])}
    stubs = [page for page in pages if page.startswith("docs/elsewhere/")]
    sources = {page: target(page, LINK.findall(pages[page]["content"])[0]) for page in stubs}
    homes = {source: page for page, source in sources.items()}
    for page, chapter in pages.items():
        source = sources.get(page, page)
        text = (DOCS.parent / source).read_text(encoding="utf-8")
        chapter["content"] = relinked(text, source, page, homes)
    json.dump(book, sys.stdout)


if sys.argv[1:2] != ["supports"]:
    main()
