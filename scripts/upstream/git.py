"""The git repository that holds an unpacked source."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .process import run


@dataclass(frozen=True)
class Repository:
    path: Path
    index: Path | None = None

    @classmethod
    def create(cls, path: Path) -> "Repository":
        """Commits all that is in `path`, under the tag `upstream`."""
        repository = cls(path)
        repository.git("init", "--quiet", "--initial-branch=xise")
        repository.git("config", "core.compression", "0")
        repository.git("config", "gc.auto", "0")
        (path / ".git/info").mkdir(exist_ok=True)
        (path / ".git/info/attributes").write_text("* -text -ident -filter\n")
        (path / ".git/info/exclude").write_text("__pycache__/\n*.orig\n*.rej\n*~\n")
        repository.git("add", "--all", "--force")
        repository.git("commit", "--quiet", "--message=Upstream release")
        repository.git("tag", "upstream")
        return repository

    def git(self, *arguments: str | Path, stdin: str = "", failure: str = "") -> str:
        # The user's git settings, and those of a hook that we run under, must not reach it.
        env = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
        env.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_SYSTEM=os.devnull)
        if self.index:
            env["GIT_INDEX_FILE"] = str(self.index)
        return run(["git", "-c", "user.name=xise", "-c", "user.email=", *arguments],
                   failure or f"git {arguments[0]} failed in {self.path}", self.path, env, stdin)

    def write_tree(self) -> str:
        return self.git("write-tree").strip()

    @contextmanager
    def scratch_index(self, tree: str) -> Iterator["Repository"]:
        """This repository with a temporary index that starts as `tree`."""
        with tempfile.TemporaryDirectory() as folder:
            scratch = Repository(self.path, Path(folder, "index"))
            scratch.git("read-tree", tree)
            yield scratch
