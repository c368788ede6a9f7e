"""Runs clang-tidy on many files at once, and skips those that passed before.

A pass is remembered under a hash of all that could change it: the tool, its configuration, the compile command and
the text of every file included. The text, rather than the preprocessor's output, since comments and macros count too.
"""

import argparse
import functools
import hashlib
import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

# The compile commands are meant for GCC, which has warnings that Clang does not know.
TIDY = ["clang-tidy-19", "--quiet", "--extra-arg=-Wno-unknown-warning-option"]


@dataclass
class Unit:
    """One run of clang-tidy. With no inputs known, its result is not remembered."""

    file: Path
    command: list[str] = field(default_factory=list)
    inputs: list[Path] = field(default_factory=list)


def scan(file: Path, entry: dict[str, str]) -> Unit:
    """Asks the compiler which files a source includes."""
    command = shlex.split(entry["command"])
    output = command.index("-o")
    listing = subprocess.run(command[:output] + command[output + 2:] + ["-M"],
                             cwd=entry["directory"], capture_output=True, text=True)
    if listing.returncode != 0:
        return Unit(file, command)  # clang-tidy will say what is wrong with it.
    names = re.findall(r"(?:\\ |[^\s\\])+", listing.stdout)[1:]  # A rule for make: "target: name name \".
    return Unit(file, command, [Path(entry["directory"], name.replace("\\ ", " ")) for name in names])


@functools.cache
def file_hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else "absent"


def cache_key(unit: Unit, version: str) -> str:
    configs = [folder / ".clang-tidy" for folder in unit.file.parents]
    facts = [version, *TIDY, *unit.command, *(file_hash(path) for path in configs + unit.inputs)]
    return hashlib.sha256("\0".join(facts).encode()).hexdigest()


def check(unit: Unit, build: Path, version: str) -> str:
    """Gives "passed", "unchanged" or "failed"."""
    stamp = build / "tidy-cache" / cache_key(unit, version)
    if unit.inputs and stamp.exists():
        return "unchanged"
    # On its own, a header would be blamed for each constant that it does not use itself.
    lenience = [] if unit.command else ["--extra-arg=-Wno-error"]
    run = subprocess.run([*TIDY, *lenience, "-p", str(build), str(unit.file)],
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if run.returncode != 0:
        print(f"{run.stdout}{unit.file}: clang-tidy failed", flush=True)
        return "failed"
    if unit.inputs:
        stamp.parent.mkdir(exist_ok=True)
        stamp.touch()
    return "passed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the folder with compile_commands.json")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    database = json.loads((options.build / "compile_commands.json").read_text())
    entries = {Path(entry["file"]).resolve(): entry for entry in database}
    files = [file.resolve() for file in options.files]
    version = subprocess.run([TIDY[0], "--version"], capture_output=True, text=True, check=True).stdout

    unbuilt = [file for file in files if file.suffix == ".cpp" and file not in entries]
    for file in unbuilt:
        print(f"{file}: no target in {options.build} builds this file")

    with ThreadPoolExecutor(options.jobs) as pool:
        units = list(pool.map(lambda file: scan(file, entries[file]), [file for file in files if file in entries]))
        # A header is checked along with a source that includes it, or failing that on its own.
        included = {path.resolve() for path in {path for unit in units for path in unit.inputs}}
        units += [Unit(file) for file in files if file.suffix == ".hpp" and file not in included]
        outcomes = list(pool.map(lambda unit: check(unit, options.build, version), units))

    outcomes += ["failed"] * len(unbuilt)
    print(", ".join(f"{outcomes.count(outcome)} {outcome}" for outcome in ("passed", "unchanged", "failed")))
    return 1 if "failed" in outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
