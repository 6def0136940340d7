"""Builds the parts that its arguments name into dist/. `make dist` runs it, with its tools."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from pathlib import Path

import notices

DIST = Path("dist").resolve()
TARGET_DIR = Path(os.environ.get("CARGO_TARGET_DIR", "target"))
LICENCES = list(Path().glob("LICENSE-*"))
HOST = notices.output("rustc --print host-tuple")
VERSION = notices.output("cargo pkgid --package terminal-games").split("#")[-1].split("@")[-1]
ZIG = Path(sysconfig.get_path("platlib"), "ziglang")
ZIG_RUNTIME = {"zig's runtime": ZIG / "LICENSE"}
MUSL = {"musl": ZIG / "lib/libc/musl/COPYRIGHT"}
# The npm packages that leave code of their own in the page.
IN_THE_PAGE = ["vite", "vite-plugin-pwa"] + [
    f"workbox-{part}" for part in ("core", "precaching", "routing", "strategies", "window")
]


def run(command: str, **variables: str) -> None:
    """Runs `command` in the shell, with `variables` added to its environment."""
    subprocess.run(command, shell=True, check=True, env=os.environ | variables)


def archive(name: str, kind: str, files: list[Path], build: str, others: dict[str, Path]) -> None:
    """Packs one folder, `name`, with `files`, the licences, and the notices of `build`."""
    with tempfile.TemporaryDirectory() as parent:
        folder = Path(parent, name)
        folder.mkdir()
        for file in files + LICENCES:
            (shutil.copytree if file.is_dir() else shutil.copy)(file, folder / file.name)
        notices.write(folder, build, others)
        shutil.make_archive(str(DIST / name), kind, parent, name)


def programs(target: str = HOST.replace("linux-gnu", "linux-musl")) -> None:
    """The archive of both games. They hold their C library, except on macOS, which forbids it."""
    build = f"--package terminal-games --target {target}"
    run(f"rustup target add {target}")
    cargo = "cargo-zigbuild zigbuild" if "musl" in target else "cargo build"
    run(
        f"{cargo} --release --locked {build}",
        RUSTFLAGS="-C target-feature=+crt-static -C strip=symbols",
        # In KiB. mimalloc would reserve 1 GiB, and under `ulimit -v` leave the solver's table none.
        CFLAGS="-DMI_DEFAULT_ARENA_RESERVE=32768",
    )
    kind, suffix = ("zip", ".exe") if "windows" in target else ("gztar", "")
    files = [TARGET_DIR / target / "release" / (name + suffix) for name in ("assg1", "proj2")]
    files.append(Path("release/README.txt"))
    others = MUSL | ZIG_RUNTIME if "musl" in target else {}
    archive(f"terminal-games-{VERSION}-{target}", kind, files, build, others)


def wheel() -> None:
    """The Python package. On Linux it uses only the symbols of glibc 2.17."""
    linux = "linux" in HOST
    portable = "--zig --compatibility manylinux2014" if linux else ""
    try:
        notices.write_for_wheel(ZIG_RUNTIME if linux else {})
        # The builder's own flags may ask for instructions that a user's processor lacks.
        run(f"maturin build --locked --out dist {portable}", RUSTFLAGS="")
    finally:
        for file in Path().glob("NOTICES*"):
            file.unlink()


def web() -> None:
    """The npm tarball and the page, from what `make web` has built."""
    build = "--package connect4-wasm --target wasm32-unknown-unknown"
    notices.write(Path("web/dist"), build, {})
    run("npm pack ./web --pack-destination dist --loglevel warn")
    others = {name: next(Path("web/node_modules", name).glob("LICENSE*")) for name in IN_THE_PAGE}
    archive(f"connect4-page-{VERSION}", "zip", list(Path("web/site").iterdir()), build, others)


if __name__ == "__main__":
    parts: dict[str, Callable[[], None]] = {"programs": programs, "wheel": wheel, "web": web}
    if not parts.keys() >= set(sys.argv[1:]):
        sys.exit(f"the parts are {', '.join(parts)}")
    os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir()
    for name in sys.argv[1:]:
        parts[name]()
