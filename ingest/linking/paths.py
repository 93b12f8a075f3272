"""Paths as segments, whatever machine wrote them."""

from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote

from lintlake.study.names import TaskNames, composed

Segments = tuple[str, ...]


def _from_uri(path: str) -> str:
    return unquote(path.removeprefix("file:")) if path.startswith("file:/") else path


def split_path(path: str) -> Segments:
    path = composed(_from_uri(path)).replace("\\", "/")
    if "./" not in f"{path}/":
        return tuple(filter(None, path.split("/")))
    kept: list[str] = []
    for segment in path.split("/"):
        if segment == ".." and kept:
            kept.pop()
        elif segment not in ("", ".", ".."):
            kept.append(segment)
    return tuple(kept)


@lru_cache(maxsize=1024)
def folded(path: str) -> Segments:
    return split_path(_from_uri(path).casefold())


def task_mentions(path: Segments, names: TaskNames) -> Iterator[tuple[str, Segments]]:
    """Each task that a path names, nearest the file first, with the segments after it."""
    if not names:
        return
    words = (*path[:-1], path[-1].rpartition(".")[0] or path[-1])
    for end in range(len(path), 0, -1):
        for start in range(max(0, end - names.depth), end):
            if task_id := names.find("/".join(words[start:end])):
                yield task_id, path[end:]


def ends_alike(one: Segments, other: Segments) -> bool:
    shared = min(len(one), len(other))
    return one[-shared:] == other[-shared:]
