"""Takes a replay file apart and puts it together, by its documented format and with the zstd program."""

import subprocess
from collections.abc import Iterator

# Fields of proto/replay.proto.
SETUP, STEPS = 3, 4
RULES_VERSION = 2
CHECKS, GAPS, XS = 1, 2, 4


def zstd(content: bytes, *flags: str) -> bytes:
    return subprocess.run(["zstd", "-q", *flags], input=content, stdout=subprocess.PIPE, check=True).stdout


def varint(content: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends."""
    number = shift = 0
    while True:
        number |= (content[at] & 0x7f) << shift
        at, shift = at + 1, shift + 7
        if content[at - 1] < 0x80:
            return number, at


class Unpacked:
    def __init__(self, file: bytes) -> None:
        self.content = zstd(file, "-d")

    def fields(self, message: range) -> dict[int, range]:
        """Where the value of each is."""
        found, at = {}, message.start
        while at < message.stop:
            key, start = varint(self.content, at)
            number, at = varint(self.content, start)
            if key & 7 == 2:
                start, at = at, at + number
            found[key >> 3] = range(start, at)
        return found

    def entries(self, kind: int) -> Iterator[dict[int, range]]:
        at = self.content.index(b"\n") + 1
        while at < len(self.content):
            length, start = varint(self.content, at)
            at = start + length
            if body := self.fields(range(start, at)).get(kind):
                yield self.fields(body)

    def packed_with(self, at: int, byte: int) -> bytes:
        return zstd(self.content[:at] + bytes([byte]) + self.content[at + 1:])

    def with_rules_version(self, version: int) -> bytes:
        return self.packed_with(next(self.entries(SETUP))[RULES_VERSION].start, version)

    def with_an_input_changed(self, after_tick: int) -> tuple[bytes, int]:
        """The file, and the tick of the input."""
        first_tick = 1
        for steps in self.entries(STEPS):
            if first_tick > after_tick and XS in steps:
                at = steps[XS].start
                return (self.packed_with(at, 0 if self.content[at] else 50),
                        first_tick + varint(self.content, steps[GAPS].start)[0])
            first_tick += len(steps[CHECKS]) // 2
        raise AssertionError(f"no input changes after tick {after_tick}")
