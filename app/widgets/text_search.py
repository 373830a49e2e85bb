"""Finding the things that match a few typed words."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def best_matches(query: str, things: list[T], texts: Callable[[T], tuple[str, str]]) -> list[T]:
    """The things that match every word of a query, the best first.

    `texts` gives a title and other words. A match at the start of a title comes first.
    """
    words, whole = query.lower().split(), query.strip().lower()
    ranked = []
    for thing in things:
        title, rest = (text.lower() for text in texts(thing))
        if all(word in title or f" {word}" in f" {rest}" for word in words):
            in_title = all(word in title for word in words)
            ranked.append(((title != whole, not title.startswith(whole), not in_title), thing))
    return [thing for _, thing in sorted(ranked, key=lambda pair: pair[0])]
