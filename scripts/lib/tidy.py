"""Runs clang-tidy on many files at once, and skips those that passed before.

Most of clang-tidy's time goes on the library headers, so the sources of one target are joined and checked in one run.
Only a pass is believed from that. A file that it blames is checked again alone, since the fault may be no more than a
private name that two files share.

A pass is remembered under a hash of all that could change it: the tool, its configuration, the compile command and
the text of every file included. The text, rather than the preprocessor's output, since comments and macros count too.
"""

import argparse
import bisect
import functools
import hashlib
import itertools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

# From version 22 the checks pass over system headers, which makes them several times quicker.
# Warnings are the build's to judge: its flags are meant for GCC, and joined files would set them off.
TIDY = ["clang-tidy-22", "--quiet", "--extra-arg=-w"]
SCANNER = "clang-scan-deps-22"
CLANG = shutil.which("clang++-22") or "clang++"  # The scanner finds the built-in headers from its path.
MINGW = "x86_64-w64-mingw32-g++-posix"
# As cmake/Toolchain.cmake has them. The libraries' headers are the same for both systems.
MINGW_FLAGS = ["-D_WIN32_WINNT=0x0A00", "-DWIN32_LEAN_AND_MEAN", "-DNOGDI", "-idirafter", "/usr/include"]
# For the version in a file's name, the Debian release whose headers scripts/lint has fetched.
SFML_RELEASES = {"2": "bookworm", "25": "bookworm", "26": "trixie", "3": "forky"}
CONFIG = Path(__file__).resolve().parents[2] / ".clang-tidy"


@dataclass
class Unit:
    """One file to check. With no inputs known, its result is not remembered."""

    file: Path
    command: list[str] = field(default_factory=list)
    inputs: list[Path] = field(default_factory=list)


def entries_by_source(database: list[dict[str, str]]) -> dict[Path, dict[str, str]]:
    """In a unity build an entry is for a list of includes. Each of those gets its command."""
    entries = {}
    for entry in database:
        file = Path(entry["file"])
        names = re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE) if file.parent.name == "Unity" else []
        for source in map(Path, names or [entry["file"]]):
            command = [str(source) if word == entry["file"] else word for word in shlex.split(entry["command"])]
            entries[source.resolve()] = {**entry, "command": shlex.join(command)}
    return entries


def foreign_entry(file: Path, entries: dict[Path, dict[str, str]], headers: Path) -> dict[str, str] | None:
    """A command for a file of another system or another SFML, made from that of the nearest file that is built here."""
    sfml = re.search(r"client/sfml/Sfml(\d+)", file.as_posix())
    if file.parent.name != "win32" and not sfml:
        return None
    entry = next(entry for folder in file.parents for built, entry in entries.items() if built.is_relative_to(folder))
    command = shlex.split(entry["command"])
    flags = command[1:command.index("-o")]
    if sfml:
        command = [command[0], "-isystem", str(headers / SFML_RELEASES[sfml[1]] / "usr/include"), *flags]
    else:
        command = [MINGW, *flags, *MINGW_FLAGS]
    output = f"{file.parent}.dir/{file.name}.o"
    return {**entry, "command": shlex.join([*command, "-o", output, "-c", str(file)])}


def compiles_for_windows(units: list[Unit]) -> bool:
    """With MinGW and the build's warnings. It needs no Windows libraries, since nothing is linked."""
    text = "".join(f'#include "{unit.file}"\n' for unit in units)
    run = subprocess.run([MINGW, *flags_of(units[0]), "-O0", "-c", "-o", os.devnull, "-x", "c++", "-"], input=text,
                         text=True)
    return run.returncode == 0


def scan(entries: dict[Path, dict[str, str]], build: Path, jobs: int) -> list[Unit]:
    """Finds the files that each source includes. One for which that fails is still checked."""
    units = [Unit(file, shlex.split(entry["command"])) for file, entry in entries.items()]
    with tempfile.NamedTemporaryFile("w", suffix=".json") as database:
        json.dump([{"directory": str(build), "file": str(unit.file),
                    "arguments": [CLANG, *tidy_flags_of(unit), "-w", "-c", str(unit.file), "-o", str(index)]}
                   for index, unit in enumerate(units)], database)
        database.flush()
        rules = subprocess.run([SCANNER, f"-compilation-database={database.name}", "-j", str(jobs)],
                               stdout=subprocess.PIPE, text=True).stdout
    for index, names in re.findall(r"^(\d+): (.*)", rules.replace("\\\n", ""), re.MULTILINE):  # Rules for make.
        units[int(index)].inputs = [build / name.replace("\\ ", " ") for name in re.findall(r"(?:\\ |\S)+", names)]
    return units


@functools.cache
def file_hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else "absent"


def cache_key(unit: Unit, version: str) -> str:
    configs = [folder / ".clang-tidy" for folder in unit.file.parents]
    facts = [version, *TIDY, str(unit.file), *flags_of(unit), *(file_hash(path) for path in configs + unit.inputs)]
    return hashlib.sha256("\0".join(facts).encode()).hexdigest()


def flags_of(unit: Unit) -> list[str]:
    return unit.command[1:unit.command.index("-o")] if unit.command else []


def tidy_flags_of(unit: Unit) -> list[str]:
    return flags_of(unit) + (["--target=x86_64-w64-mingw32"] if unit.command[0] == MINGW else [])


def tidy(arguments: list[str], build: Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([*TIDY, *arguments], cwd=build, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          errors="replace")


def passes_alone(unit: Unit, build: Path) -> bool:
    # A header has no command of its own, and borrows one from the database.
    run = tidy([str(unit.file), *(["--", *tidy_flags_of(unit)] if unit.command else ["-p", "."])], build)
    if run.returncode != 0:
        print(f"{run.stdout}{unit.file}: clang-tidy failed", flush=True)
    return run.returncode == 0


def passing(units: list[Unit], build: Path) -> list[Unit]:
    """Those that pass, of some sources with the same flags."""
    if len(units) <= 1:
        return [unit for unit in units if passes_alone(unit, build)]
    texts = [unit.file.read_text() + "\n" for unit in units]
    with tempfile.NamedTemporaryFile("w", dir=build, suffix=".cpp") as joined:
        joined.write("".join(texts))
        joined.flush()
        run = tidy([f"--config-file={CONFIG}", "--checks=-readability-duplicate-include", joined.name, "--",
                    *tidy_flags_of(units[0]), "-ferror-limit=0"], build)
    if run.returncode == 0:
        return units

    errors = re.findall(r"^(.+?):(\d+):\d+: error: (.*)", run.stdout, re.MULTILINE)
    last_lines = list(itertools.accumulate(text.count("\n") for text in texts))
    blamed = {bisect.bisect_left(last_lines, int(line)): message
              for name, line, message in reversed(errors) if Path(name).name == Path(joined.name).name}
    if not blamed:  # The fault is in a header.
        print(f"{run.stdout}{units[0].file.parent}: clang-tidy failed", flush=True)
        return []
    passed = []
    for index, message in blamed.items():
        if passes_alone(units[index], build):
            print(f"{units[index].file} passes, but slowly, as it cannot be joined to its neighbours: {message}")
            passed.append(units[index])
    return passed + passing([unit for index, unit in enumerate(units) if index not in blamed], build)


def check(units: list[Unit], build: Path, version: str) -> list[str]:
    """Gives "passed", "unchanged" or "failed" for each."""
    stamps = {unit.file: build / "tidy-cache" / cache_key(unit, version) for unit in units}
    changed = [unit for unit in units if not (unit.inputs and stamps[unit.file].exists())]
    for_windows = changed and changed[0].command[:1] == [MINGW]
    passed = [] if for_windows and not compiles_for_windows(changed) else passing(changed, build)
    for unit in passed:
        stamps[unit.file].parent.mkdir(exist_ok=True)
        stamps[unit.file].touch()
    return ["passed" if unit in passed else "failed" if unit in changed else "unchanged" for unit in units]


def batches(units: list[Unit]) -> list[list[Unit]]:
    """The sources of each target, largest first so that no long run is left for last. A header stands alone."""
    targets: dict[tuple[str, ...], list[Unit]] = {}
    for unit in units:
        output = unit.command[unit.command.index("-o") + 1] if unit.command else str(unit.file)
        targets.setdefault((output.split(".dir/")[0], *flags_of(unit)), []).append(unit)
    return sorted(targets.values(), key=len, reverse=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the folder with compile_commands.json")
    parser.add_argument("--headers", type=Path, required=True, help="where SFML's other versions are unpacked")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()

    entries = entries_by_source(json.loads((options.build / "compile_commands.json").read_text()))
    files = [file.resolve() for file in options.files]
    version = subprocess.run([TIDY[0], "--version"], capture_output=True, text=True, check=True).stdout

    foreign = {file: foreign_entry(file, entries, options.headers) for file in files
               if file.suffix == ".cpp" and file not in entries}
    entries |= {file: entry for file, entry in foreign.items() if entry}
    unbuilt = [file for file in files if file.suffix == ".cpp" and file not in entries]
    for file in unbuilt:
        print(f"{file}: no target in {options.build} builds this file")

    build = options.build.resolve()
    units = scan({file: entries[file] for file in files if file in entries}, build, options.jobs)
    # A header is checked along with a source that includes it, or failing that on its own.
    included = {path.resolve() for path in {path for unit in units for path in unit.inputs}}
    units += [Unit(file) for file in files if file.suffix == ".hpp" and file not in included]
    with ThreadPoolExecutor(options.jobs) as pool:
        results = pool.map(lambda batch: check(batch, build, version), batches(units))
        outcomes = [outcome for result in results for outcome in result]

    outcomes += ["failed"] * len(unbuilt)
    print(", ".join(f"{outcomes.count(outcome)} {outcome}" for outcome in ("passed", "unchanged", "failed")))
    return 1 if "failed" in outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
