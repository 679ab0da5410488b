"""Lays out a pinned source as a git repository, with the release tagged `upstream`."""

import os
import re
import shutil
from pathlib import Path

from .download import cached_tarball, download_cache, verify
from .git import Repository
from .pins import Pin
from .process import SetupError, progress, run


def extract(pin: Pin, tarball: Path, destination: Path) -> None:
    tar = (["sh", "-c", 'dpkg-deb --fsys-tarfile "$0" | tar -x "$@"'] if pin.is_binary
           else ["tar", "-xf"])
    run([*tar, tarball, "-C", destination, "--strip-components=1", "--no-same-owner",
         "--wildcards", "--anchored", "--no-wildcards-match-slash",
         *(f"--exclude=*/{name}" for name in pin.excluded),
         *(f"*/{name}" for name in pin.folders)], f"cannot unpack {tarball}")


def check_version(pin: Pin, folder: Path, what: str) -> None:
    version_file = folder / pin.version_file
    if not (version_file.is_file()
            and re.search(pin.version_pattern, version_file.read_text(), re.DOTALL)):
        raise SetupError(f"{what} of {pin.name} {pin.version}: "
                         f"{pin.version_file} is missing or names another version")


def copy_checkout(pin: Pin, checkout: Path, destination: Path) -> None:
    check_version(pin, checkout, f"{checkout} is not a checkout")
    excluded = {checkout / name for name in pin.excluded}

    def ignore(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if name == ".git" or Path(folder, name) in excluded]

    for folder in pin.folders or (".",):
        shutil.copytree(checkout / folder, destination / folder, symlinks=True, ignore=ignore,
                        dirs_exist_ok=True)


def lay_out(pin: Pin, destination: Path, cache: Path, local: Path | None,
            any_archive: bool = False) -> None:
    """Creates `destination` with the source's files, from `local` or else from a download.

    A local archive must be the pinned one, or with `any_archive` one of the same version.
    """
    destination.mkdir(parents=True)
    if local is None:
        local = cached_tarball(pin, cache)
    elif not local.exists():
        raise SetupError(f"{pin.override_variable} names {local}, which does not exist")
    elif local.is_file() and not any_archive:
        verify(pin, local, f"To use another archive of {pin.name} {pin.version}, unpack it and "
               f"set {pin.override_variable} to the folder.")
    progress(f"Unpacking {pin.name} {pin.version}")
    if local.is_dir():
        copy_checkout(pin, local, destination)
    else:
        extract(pin, local, destination)
        if any_archive:
            check_version(pin, destination, f"{local} is not an archive")


def fetch(pin: Pin, folder: Path) -> Path:
    """Lays out a source in `folder`, from where the environment says, and returns its path."""
    local = os.environ.get(pin.override_variable)
    lay_out(pin, folder / pin.name, download_cache(), Path(local).resolve() if local else None)
    return folder / pin.name


def unpack_unpatched(pin: Pin, destination: Path, cache: Path, local: Path | None) -> None:
    """Creates `destination` without a repository, and again when `local` names another copy.

    As no patch must apply, a distribution's own archive of the version will do.
    """
    stamp, origin = destination / ".origin", str(local or pin.tarball)
    if stamp.is_file() and stamp.read_text() == origin:
        return
    shutil.rmtree(destination, ignore_errors=True)
    lay_out(pin, destination, cache, local, any_archive=True)
    # An archive keeps old times, which would leave what was built from the last copy in place.
    for path in destination.rglob("*"):
        os.utime(path, follow_symlinks=False)
    stamp.write_text(origin)


def unpack(pin: Pin, destination: Path, cache: Path, local: Path | None) -> None:
    """Creates `destination` whole or not at all, so that an interrupted run can go on.

    One that is there stays, unless it lacks a folder that the pin has gained.
    """
    if destination.exists():
        missing = [name for name in pin.folders if not (destination / name).exists()]
        if not missing:
            return
        if Repository(destination).git("status", "--porcelain"):
            raise SetupError(f"{destination} lacks {missing[0]}, and has unsaved edits. Keep "
                             f"a copy of them, and delete the folder")
        shutil.rmtree(destination)
    partial = destination.with_name(destination.name + ".partial")
    shutil.rmtree(partial, ignore_errors=True)
    lay_out(pin, partial, cache, local)
    Repository.create(partial)
    partial.rename(destination)
