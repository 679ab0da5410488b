"""What the scripts share that write libxise's generated files."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path


def runtime_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("runtime", type=Path, nargs="?",
                        default=Path(__file__).resolve().parents[1] / "runtime")
    return parser


def write(folder: Path, name: str, lines: Iterable[str]) -> None:
    """Writes generated_NAME, which names the running script."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"generated_{name}").write_text("\n".join([
        "// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception",
        f"// Written by scripts/{Path(sys.argv[0]).name}.", "", *lines, ""]))
