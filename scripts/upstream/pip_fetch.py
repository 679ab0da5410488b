"""usage: pip_fetch.py PACKAGE FILE

Copies one file of a package into the working folder, from wherever pip is configured to look.

`pip download` would run a source archive's setup code. So this borrows only its search and its
connection, which bring the user's indexes, certificates, proxy and passwords.
"""

import sys
from pathlib import Path

from pip._internal.commands.download import DownloadCommand


def main(package: str, name: str) -> None:
    command = DownloadCommand("download", "")
    with command.main_context():
        options, _ = command.parse_args(["--no-input", "--no-cache-dir"])
        session = command.get_default_session(options)
        finder = command._build_package_finder(options, session, ignore_requires_python=True)
        for candidate in finder.find_all_candidates(package):
            if candidate.link.filename == name:
                # Without this header, a server may have the archive decompressed on its way.
                response = session.get(candidate.link.url_without_fragment,
                                       headers={"Accept-Encoding": "identity"}, stream=True)
                if not response.ok:
                    sys.exit(f"the index answered {response.status_code} {response.reason}")
                Path(name).write_bytes(response.raw.read())
                return
    sys.exit("no index that pip is configured for offers it")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except OSError as error:
        sys.exit(str(error))
