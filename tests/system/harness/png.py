"""Reads the PNG files that Mazerace writes: a palette, a byte a pixel, and no filters."""

import struct
import zlib
from collections import Counter, defaultdict


def colours_in(file: bytes) -> Counter[str]:
    """How many pixels have each colour, such as "#48b8ff"."""
    assert file.startswith(b"\x89PNG\r\n\x1a\n")
    chunks: defaultdict[bytes, bytes] = defaultdict(bytes)
    at = 8
    while at < len(file):
        length, kind = struct.unpack_from(">I4s", file, at)
        chunks[kind] += file[at + 8:at + 8 + length]
        at += length + 12
    width, height, depth, colour_type = struct.unpack_from(">IIBB", chunks[b"IHDR"])
    rows, palette = zlib.decompress(chunks[b"IDAT"]), chunks[b"PLTE"]
    assert (depth, colour_type, rows[::width + 1]) == (8, 3, bytes(height))
    return Counter({f"#{palette[at:at + 3].hex()}": rows.count(at // 3) for at in range(0, len(palette), 3)})
