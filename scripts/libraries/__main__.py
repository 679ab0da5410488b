"""Writes the build's steps for libxise, and the files that tell a link where its parts are."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from .parts import LIBRARIES
from .plan import Archive, all_archives, search_order
from .variants import Variant
from .wide import wide_archives


def path_of(name: str, variant: Variant) -> Path:
    return Path(variant.sysroot, variant.folder, f"lib{name}.a")


def call(command: str, *arguments: object) -> str:
    return f"{command}({' '.join(f'[[{argument}]]' for argument in arguments)})"


def steps(archives: list[Archive]) -> Iterator[str]:
    """Calls of the functions in runtime/cross/CMakeLists.txt."""
    for batch in dict.fromkeys(batch for archive in archives for batch in archive.batches):
        yield call("compile_batch", batch.folder, batch.variant.folder, "PREFIX", batch.prefix,
                   "FLAGS", *batch.flags, "SOURCES", *batch.sources)
    for archive in archives:
        name, variant = f"xise-{archive.part}", archive.variant
        yield call("archive_part", name, variant.folder,
                   *(batch.folder for batch in archive.batches))
        if copies := variant.relabelled():
            yield call("relabel_part", name, variant.folder, *(copy.folder for copy in copies))


def scripts(archives: list[Archive], order: list[Variant]) -> Iterator[tuple[Path, str]]:
    """For a link without our driver: each library as a linker script that names its parts.

    A folder has one if it has the library's first part. The others are the best for its core, so
    one -L is enough. A context that lacked one of the program's extensions would lose that state,
    so its parts are searched for in all the folders of the link.
    """
    made = {(archive.part, archive.variant) for archive in archives}
    for name, parts in LIBRARIES.items():
        for core in order:
            found = [next((variant for variant in order
                           if core.runs(variant) and (part.name, variant) in made), None)
                     for part in parts]
            if found[0] != core:
                continue
            inputs = " ".join(
                f"-lxise-{part.name}" if name == "xise-context"
                else f'"../{variant.name}/libxise-{part.name}.a"'
                for part, variant in zip(parts, found) if variant)
            for folder in (core, *core.relabelled()):
                yield path_of(name, folder), f"GROUP({inputs})\n"


def listings(order: list[Variant], c_libraries: list[str]) -> Iterator[tuple[Path, str]]:
    """What the driver reads. The C library's folders keep their own order, after the others."""
    for sysroot in ("riscv", "arc"):
        last = c_libraries if sysroot == "riscv" else []
        ours = [copy.folder for variant in order if variant.sysroot == sysroot
                for copy in (variant, *variant.relabelled())]
        folders = [folder for folder in ours if folder not in last] + last
        yield Path(sysroot, "variants.txt"), "".join(f"{folder}\n" for folder in folders)
        yield Path(sysroot, "parts.txt"), "".join(
            " ".join([name, *(f"xise-{part.name}" for part in parts)]) + "\n"
            for name, parts in LIBRARIES.items())


def update(path: Path, text: str) -> None:
    """Leaves a file that has this text untouched, so that nothing is made again for it."""
    if path.is_symlink() or not path.exists() or path.read_bytes() != text.encode():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.write_text(text)


def remove_stale(sysroots: Path, wanted: set[Path]) -> None:
    """A link would find a library that only an earlier configuration made."""
    for path in sorted(sysroots.rglob("libxise*.a")):
        if path.name != "libxise-system.a" and path.relative_to(sysroots) not in wanted:
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m libraries", description=__doc__)
    parser.add_argument("sysroots", type=Path, help="the build's lib/xise")
    parser.add_argument("steps", type=Path, help="the CMake file to write")
    parser.add_argument("c_libraries", nargs="*", help="the folders of RISC-V's C library")
    options = parser.parse_args()

    archives = [*all_archives(), *wide_archives()]
    order = search_order(archives)
    texts = dict([*scripts(archives, order), *listings(order, options.c_libraries)])
    remove_stale(options.sysroots, {*texts, *(
        path_of(f"xise-{archive.part}", variant) for archive in archives
        for variant in (archive.variant, *archive.variant.relabelled()))})
    for path, text in texts.items():
        update(options.sysroots / path, text)
    update(options.steps, "".join(f"{step}\n" for step in steps(archives)))


main()
