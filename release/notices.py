"""The licence notices of the code that is linked into a package."""

import json
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

PREFACE = """\
This package contains the code of others, under the terms below. It also contains Rust's standard
library, whose notices are in NOTICES-rust.html.
"""


def output(command: str) -> str:
    """What `command` prints. Its words are separated by spaces."""
    return subprocess.check_output(command.split(), encoding="utf-8").strip()


def licence_texts(crate: dict[str, Any]) -> list[str]:
    """The texts that must go with `crate`. Where it offers a choice, they are MIT's."""
    folder, licence = Path(crate["manifest_path"]).parent, crate["license"]
    # A crate that links a C library has that library's licence in a folder of its own.
    search = folder.rglob if crate["name"].endswith("-sys") else folder.glob
    files = sorted(search("[Ll][Ii][Cc][Ee][Nn]*"))
    if "MIT" in licence and " AND " not in licence:
        files = [file for file in files if "MIT" in file.name.upper()] or files
        if not files:
            return [f"By {', '.join(crate['authors'])}, under the terms in LICENSE-MIT."]
    if not files:
        raise SystemExit(f"{folder.name} has no licence file")
    return [file.read_text("utf-8").strip() for file in files]


def write(folder: Path, build: str, others: Mapping[str, Path]) -> None:
    """Writes NOTICES and NOTICES-rust.html into `folder`.

    `build` is the arguments by which cargo selects a package, its features and its target.
    `others` gives the name and the licence file of anything linked that is not a crate.
    """
    tree = output(f"cargo tree --locked --edges normal,no-proc-macro --prefix none {build}")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(output("cargo metadata --locked --all-features --format-version 1"))

    names_by_text: dict[str, set[str]] = {}
    for crate in metadata["packages"]:
        # The workspace's own crates have no source.
        if crate["source"] and (crate["name"], "v" + crate["version"]) in linked:
            for text in licence_texts(crate):
                names_by_text.setdefault(text, set()).add(crate["name"])
    for name, file in others.items():
        names_by_text.setdefault(file.read_text("utf-8").strip(), set()).add(name)

    sections = sorted(f"{', '.join(sorted(n))}\n\n{text}\n" for text, n in names_by_text.items())
    (folder / "NOTICES").write_text(f"\n{'=' * 80}\n".join([PREFACE, *sections]), "utf-8")
    toolchain = Path(output("rustc --print sysroot"))
    shutil.copy(toolchain / "share/doc/rust/COPYRIGHT-library.html", folder / "NOTICES-rust.html")


def write_for_wheel(others: Mapping[str, Path]) -> None:
    """Writes the wheel's notices beside pyproject.toml, where maturin looks for them."""
    write(Path(), "--package connect4-python --features python", others)
