"""Limits on input, set above what real studies bring. Past one, a file is refused at once."""

MAX_FILE_BYTES = 4 * 2**30
MAX_CODE_BYTES = 16 * 2**20
MAX_NESTING = 200
# Reports compress up to about 100 times; a decompression bomb, about 1,000 times.
MAX_EXPANSION = 400
# Below this size any expansion is harmless.
FREE_EXPANSION_BYTES = 64 * 2**20


def expansion_limit(packed_bytes: int) -> int:
    """The most bytes that a compressed file of this size may unpack to."""
    return min(MAX_FILE_BYTES, max(FREE_EXPANSION_BYTES, packed_bytes * MAX_EXPANSION))
