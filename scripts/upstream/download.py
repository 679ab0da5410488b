"""Gets a pinned tarball from the Debian mirror or the Python index that the system already uses."""

import getpass
import hashlib
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from .pins import Pin
from .process import SetupError, progress, run


def download_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "xise").resolve()


def verify(pin: Pin, tarball: Path, advice: str) -> None:
    digest = hashlib.sha256()
    with tarball.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    if digest.hexdigest() != pin.sha256:
        raise SetupError(
            f"{tarball} has the wrong SHA-256 checksum for {pin.tarball}:\n"
            f"  expected {pin.sha256}\n  found    {digest.hexdigest()}\n{advice}")


def as_source_list(text: str) -> str:
    """Turns apt's list of binary repositories, in either format, into one of sources."""
    text = re.sub(r"(?m)^\s*deb-src\s.*$", "", text)
    text = re.sub(r"(?m)^\s*deb(?=\s)", "deb-src", text)
    return re.sub(r"(?mi)^Types:.*$", "Types: deb-src", text)


def in_suite(text: str, suite: str | None) -> str:
    """Turns a list of repositories for Debian 12 or 13 into one for `suite`, on the same mirror."""
    if suite is None:
        return text
    return re.sub(r"(?<=\s)(bookworm|trixie|(old)*stable)(?=[\s-])", suite, text)


def private_apt_options(folder: Path, pin: Pin) -> list[str]:
    """Sets up an apt of our own in `folder`, so that the system's stays as it is."""
    (folder / "lists/partial").mkdir(parents=True)
    (folder / "parts").mkdir()
    config = run(["apt-config", "shell", "LIST", "Dir::Etc::SourceList/f",
                  "PARTS", "Dir::Etc::SourceParts/d"], "cannot read apt's configuration")
    system = {key: Path(value) for key, value in re.findall(r"(\w+)='(.*)'", config)}
    for number, path in enumerate([system["LIST"], *sorted(system["PARTS"].glob("*"))]):
        if path.suffix in (".list", ".sources") and path.is_file():
            text = path.read_text() if pin.is_binary else as_source_list(path.read_text())
            (folder / "parts" / f"{number}{path.suffix}").write_text(in_suite(text, pin.suite))
    settings = {
        "Dir::Etc::SourceList": "/dev/null",
        "Dir::Etc::SourceParts": folder / "parts",
        "Dir::State::Lists": folder / "lists",
        "Dir::Cache": folder,
        "Acquire::Retries": 3,
        "APT::Sandbox::User": getpass.getuser(),
    }
    return [f"-o{key}={value}" for key, value in settings.items()]


def usable(pin: Pin, names: Iterable[str]) -> list[str]:
    """Those of the tarballs that will do: the pinned one, and then its successors, newest first."""
    def release(name: str) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", name.partition(".orig")[0])]

    offered = set(names)
    later = [name for name in offered if pin.successors and re.fullmatch(pin.successors, name)
             and release(name) > release(pin.tarball)]
    return [*offered & {pin.tarball}, *sorted(later, key=release, reverse=True)]


def download_with_apt(pin: Pin, folder: Path) -> Path:
    options = private_apt_options(folder, pin)
    show, *get = (("show", "download") if pin.is_binary
                  else ("showsrc", "source", "--download-only", "--tar-only"))
    # A third-party repository without sources fails here, and does no harm.
    update = subprocess.run(["apt-get", *options, "update"], capture_output=True, text=True)
    listing = subprocess.run(["apt-cache", *options, show, pin.package],
                             capture_output=True, text=True).stdout.replace("/", " ")
    offers = [(tarball, version) for tarball in usable(pin, listing.split())
              for record in listing.split("\n\n") if tarball in record.split()
              for version in re.findall(r"(?m)^Version: (.*)$", record)]
    failure = SetupError(f"no repository in apt's list offers it\n{update.stderr}".rstrip())
    # A security repository lists the tarball of a package that it updates, but may not hold it.
    for tarball, version in offers:
        try:
            run(["apt-get", *options, *get, f"{pin.package}={version}"],
                f"apt-get {get[0]} failed", cwd=folder)
            return folder / tarball
        except SetupError as error:
            failure = error
    raise failure


def download_with_pip(pin: Pin, folder: Path) -> Path:
    # -P keeps this folder's modules from hiding those that pip imports.
    run([sys.executable, "-P", Path(__file__).resolve().with_name("pip_fetch.py"), pin.package,
         pin.tarball], "pip failed", cwd=folder)
    return folder / pin.tarball


def download(pin: Pin, cache: Path) -> Path:
    progress(f"Downloading {pin.tarball}")
    download_into = download_with_pip if pin.is_from_pypi else download_with_apt
    with tempfile.TemporaryDirectory(dir=cache) as name:
        try:
            tarball = download_into(pin, Path(name))
        except SetupError as error:
            raise SetupError(
                f"cannot download {pin.tarball}: {error}\nTo use a local copy, "
                f"set {pin.override_variable} to its path.") from None
        return tarball.rename(cache / tarball.name)


def cached_tarball(pin: Pin, cache: Path) -> Path:
    cache.mkdir(parents=True, exist_ok=True)
    kept = usable(pin, os.listdir(cache))
    tarball = cache / kept[0] if kept else download(pin, cache)
    if tarball.name == pin.tarball:
        verify(pin, tarball, "Delete it, and it will be downloaded again.")
    else:
        progress(f"Debian no longer has {pin.tarball}. Using {tarball.name}, which apt checked "
                 "against Debian's signed index")
    return tarball
