"""The command line: CMake calls `prepare`, and `./x save` calls `save`."""

import argparse
import sys
from pathlib import Path

from . import series
from .download import download_cache
from .git import Repository
from .pins import PINS, UNPATCHED
from .process import SetupError
from .unpack import unpack, unpack_unpatched

ROOT = Path(__file__).resolve().parents[2]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./x")
    parser.add_argument("--sources", type=Path, default=ROOT / "build/src",
                        help="the folder of the patched sources")
    commands = parser.add_subparsers(dest="command", required=True)
    prepare = commands.add_parser("prepare", description="Fetch, unpack and patch a source.")
    save = commands.add_parser("save", description="Save the edits made in a patched source.")
    prepare.add_argument("project", choices=PINS | UNPATCHED)
    save.add_argument("project", choices=PINS)
    prepare.add_argument("--local", help="a tarball or checkout to use in place of a download")
    save.add_argument("topic", nargs="?", help="the patch that gets edits to upstream files")
    save.add_argument("-m", "--message", help="the patch's message; a new patch needs one")
    return parser.parse_args()


def main() -> int:
    arguments = parse_arguments()
    pin = (PINS | UNPATCHED)[arguments.project]
    source = Repository(arguments.sources.resolve() / pin.name)
    patches = ROOT / f"{pin.name}-patches"
    try:
        if arguments.command == "prepare":
            local = Path(arguments.local).resolve() if arguments.local else None
            if pin.name in UNPATCHED:
                unpack_unpatched(pin, source.path, download_cache(), local)
            else:
                unpack(pin, source.path, download_cache(), local)
                series.apply(source, patches)
        elif source.path.exists():
            series.save(source, patches, arguments.topic, arguments.message)
        else:
            raise SetupError(f"{source.path} does not exist yet: run ./x build")
    except (SetupError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


sys.exit(main())
