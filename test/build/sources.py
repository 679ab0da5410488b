# RUN: env PYTHONPATH=%root/scripts %python %s
"""Fetching, patching and saving, on a small source and stand-ins for apt and for PyPI."""

import dataclasses
import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from upstream import series
from upstream.download import cached_tarball, in_suite
from upstream.git import Repository
from upstream.pins import Pin
from upstream.process import SetupError
from upstream.unpack import unpack, unpack_unpatched

LINES = "".join(f"line {number}\n" for number in range(20))


class Project(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.checkout = self.root / "toy-1.0"
        self.checkout.mkdir()
        (self.checkout / "VERSION").write_text("1.0\n")
        (self.checkout / "main.c").write_text(LINES)
        self.tarball = self.root / "toy.tar.xz"
        with tarfile.open(self.tarball, "w:xz") as archive:
            archive.add(self.checkout, self.checkout.name)
        self.pin = Pin("toy", "1.0", "toy", "toy.tar.xz",
                       hashlib.sha256(self.tarball.read_bytes()).hexdigest(), "VERSION", r"^1\.0$")
        self.source = self.root / "src"
        self.patches = self.root / "toy-patches"
        (self.patches / "series").mkdir(parents=True)

    def unpack(self, local=None, pin=None):
        unpack(pin or self.pin, self.source, self.root / "cache", local)


class Fetching(Project):
    def stand_in_for_apt(self, versions, served, tarballs=None):
        tarballs = tarballs or dict.fromkeys(versions, "toy.tar.xz")
        records = "".join(f"Version: {name}\nFiles:\n 0 0 {tarballs[name]}\n\n"
                          for name in versions)
        scripts = {
            "apt-cache": f"printf '{records}'",
            "apt-get": f"""case "$*" in
                *" update") echo 'W: mirror is down' >&2 ;;
                *toy={served}) cp {self.tarball} {tarballs.get(served)} ;;
                *) echo 'E: 404 Not Found' >&2; exit 100 ;;
                esac""",
        }
        for name, script in scripts.items():
            (self.root / name).write_text(f"#!/bin/sh\n{script}\n")
            (self.root / name).chmod(0o755)
        self.enterContext(mock.patch.dict(os.environ, PATH=f"{self.root}:{os.environ['PATH']}"))

    def test_each_version_that_lists_the_tarball_is_tried(self):
        self.stand_in_for_apt(["1-1", "1-2", "1-3"], served="1-2")
        self.unpack()
        self.assertEqual((self.source / "main.c").read_text(), LINES)

    def test_a_failed_download_names_its_cause_and_the_way_round(self):
        self.stand_in_for_apt(["1-1"], served="none")
        with self.assertRaisesRegex(SetupError, "(?s)toy.tar.xz.*404 Not Found.*XISE_TOY_SOURCE"):
            self.unpack()
        self.assertFalse(self.source.exists())

    def test_no_repository(self):
        self.stand_in_for_apt([], served="none")
        with self.assertRaisesRegex(SetupError, "(?s)no repository.*mirror is down"):
            self.unpack()

    def test_a_later_release_stands_in_only_for_a_tarball_that_is_gone(self):
        pin = dataclasses.replace(self.pin, tarball="toy_1.2.orig.tar.xz",
                                  successors=r"toy_1\.\d+\.orig\.tar\.xz")
        for number, (versions, taken) in enumerate([(["1.10", "1.2"], "1.2"),
                                                    (["1.1", "1.9", "1.10", "2.0"], "1.10")]):
            tarballs = {name: f"toy_{name}.orig.tar.xz" for name in versions}
            cache = self.root / f"cache {number}"
            for served in (taken, "none, as it is in the cache"):
                self.stand_in_for_apt(versions, served, tarballs)
                self.assertEqual(cached_tarball(pin, cache).name, tarballs[taken])
        self.stand_in_for_apt(["1.1"], "1.1", {"1.1": "toy_1.1.orig.tar.xz"})
        with self.assertRaisesRegex(SetupError, "no repository"):
            self.unpack(pin=pin)

    def test_another_suite_keeps_the_mirror_and_its_keys(self):
        text = ("deb [signed-by=/keys/debian-bookworm-stable.gpg] http://mirror/stable {0} main\n"
                "Suites: {0} {0}-updates\n")
        for own in ("bookworm", "oldstable", "trixie"):
            self.assertEqual(in_suite(text.format(own), "trixie"), text.format("trixie"))

    def test_a_wrong_checksum_is_refused(self):
        self.stand_in_for_apt(["1-1"], served="1-1")
        for local in (None, self.tarball):
            with self.assertRaisesRegex(SetupError, "wrong SHA-256"):
                self.unpack(local, dataclasses.replace(self.pin, sha256="0" * 64))

    def test_an_interrupted_run_goes_on(self):
        (self.root / "src.partial").mkdir()
        (self.root / "src.partial/half").touch()
        self.unpack(self.tarball)
        self.assertEqual(sorted(os.listdir(self.source)), [".git", "VERSION", "main.c"])

    def test_a_checkout_must_be_the_pinned_version(self):
        self.unpack(self.checkout)
        self.assertEqual((self.source / "main.c").read_text(), LINES)
        shutil.rmtree(self.source)
        (self.checkout / "VERSION").write_text("1.1\n")
        with self.assertRaisesRegex(SetupError, "not a checkout of toy 1.0"):
            self.unpack(self.checkout)

    def test_a_source_is_unpacked_again_for_a_new_folder_unless_it_has_edits(self):
        for name in ("old", "new"):
            (self.checkout / name).mkdir()
            (self.checkout / name / "file.c").touch()
        old, new = (dataclasses.replace(self.pin, folders=folders)
                    for folders in (("old",), ("old", "new")))
        self.unpack(self.checkout, old)
        (self.source / "old/edit.c").touch()
        self.unpack(self.checkout, old)
        with self.assertRaisesRegex(SetupError, "lacks new, and has unsaved edits"):
            self.unpack(self.checkout, new)
        (self.source / "old/edit.c").unlink()
        self.unpack(self.checkout, new)
        self.assertTrue((self.source / "new/file.c").exists())

    def test_a_built_package_is_downloaded_and_unpacked_in_part(self):
        (self.checkout / "DEBIAN").mkdir(mode=0o755)
        (self.checkout / "DEBIAN/control").write_text(
            "Package: toy\nVersion: 1-1\nArchitecture: all\nMaintainer: toy\nDescription: toy\n")
        subprocess.run(["dpkg-deb", "--root-owner-group", "-b", self.checkout, self.tarball],
                       check=True)
        pin = dataclasses.replace(self.pin, tarball="toy_1-1_all.deb", folders=("VERS*",),
                                  sha256=hashlib.sha256(self.tarball.read_bytes()).hexdigest())
        self.stand_in_for_apt(["1-1"], "1-1", {"1-1": pin.tarball})
        unpack_unpatched(pin, self.source, self.root / "cache", None)
        self.assertEqual(sorted(os.listdir(self.source)), [".origin", "VERSION"])

    def test_an_unpatched_source_comes_from_any_archive_of_its_version(self):
        def take(version, local):
            (self.checkout / "VERSION").write_text(f"{version}\n")
            (self.checkout / "main.c").write_text(local.name)
            os.utime(self.checkout / "main.c", (0, 0))
            with tarfile.open(local, "w:gz") as archive:
                archive.add(self.checkout, "repacked")
            unpack_unpatched(self.pin, self.source, self.root / "cache", local)
            return self.source / "main.c"

        self.assertEqual(take("1.0", self.root / "first.tgz").read_text(), "first.tgz")
        before = (self.source / "main.c").stat().st_mtime_ns
        self.assertEqual(take("1.0", self.root / "first.tgz").stat().st_mtime_ns, before)
        second = take("1.0", self.root / "second.tgz")
        self.assertEqual(second.read_text(), "second.tgz")
        self.assertGreaterEqual(second.stat().st_mtime_ns, before)
        self.assertGreater(before, 0)
        for _ in range(2):
            with self.assertRaisesRegex(SetupError, "third.tgz is not an archive of toy 1.0"):
                take("1.1", self.root / "third.tgz")


class FetchingFromPyPI(Project):
    def setUp(self):
        super().setUp()
        (self.checkout / "setup.py").write_text(f"open({str(self.root / 'ran')!r}, 'w')\n")
        self.served = self.root / "index/toy/toy-1.0.tar.gz"
        self.served.parent.mkdir(parents=True)
        with tarfile.open(self.served, "w:gz") as archive:
            archive.add(self.checkout, self.checkout.name)
        self.served.with_name("index.html").write_text("<!DOCTYPE html>" + "".join(
            f'<a href="{name}#sha256={"0" * 64}">{name}</a>'
            for name in ("toy-1.0-py3-none-any.whl", "toy-1.0.tar.gz", "toy-2.0.tar.gz")))
        self.pin = dataclasses.replace(self.pin, tarball=self.served.name, is_from_pypi=True,
                                       sha256=hashlib.sha256(self.served.read_bytes()).hexdigest())
        # pip gets no other setting than this index.
        others = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
        self.enterContext(mock.patch.dict(
            os.environ, others, clear=True, PIP_CONFIG_FILE=os.devnull,
            PIP_INDEX_URL=(self.root / "index").as_uri()))

    def test_the_pinned_file_is_downloaded_once_and_not_run(self):
        self.unpack()
        self.assertEqual((self.source / "main.c").read_text(), LINES)
        self.assertFalse((self.root / "ran").exists())
        self.served.unlink()
        self.assertEqual(cached_tarball(self.pin, self.root / "cache").name, self.served.name)

    def test_a_wrong_checksum_is_refused(self):
        self.served.write_bytes(b"other")
        with self.assertRaisesRegex(SetupError, "wrong SHA-256"):
            self.unpack()

    def test_a_failed_download_names_its_cause_and_the_way_round(self):
        for name, cause in (("toy-2.0.tar.gz", "answered 404"), ("toy-3.0.tar.gz", "no index")):
            with self.assertRaisesRegex(SetupError, f"(?s){name}.*{cause}.*XISE_TOY_SOURCE"):
                self.unpack(pin=dataclasses.replace(self.pin, tarball=name))
        self.assertEqual(os.listdir(self.root / "cache"), [])


class Patching(Project):
    def setUp(self):
        super().setUp()
        self.unpack(self.tarball)
        self.repository = Repository(self.source)
        self.main = self.source / "main.c"
        self.edit("line 1\n", "first hook\n")
        (self.source / "new.c").write_text("new\n")
        series.save(self.repository, self.patches, "first", "Add a hook")
        self.patch = self.patches / "series/0001-first.patch"

    def edit(self, old, new):
        self.main.write_text(self.main.read_text().replace(old, new))

    def fresh_copy(self):
        other = self.root / "other"
        unpack(self.pin, other, self.root / "cache", self.tarball)
        series.apply(Repository(other), self.patches)
        return other

    def test_saved_edits_reproduce_the_source(self):
        self.edit("line 18\n", "second hook\n")
        series.save(self.repository, self.patches, "second", "Add another")
        self.edit("line 9\n", "more of the first\n")
        series.save(self.repository, self.patches, "first", None)

        self.assertRegex(self.patch.read_text(), r"(?s)^Add a hook\n.*\+more of the first")
        self.assertNotIn("second hook", self.patch.read_text())
        self.assertEqual((self.patches / "tree/new.c").read_text(), "new\n")
        other = self.fresh_copy()
        self.assertEqual((other / "main.c").read_text(), self.main.read_text())
        self.assertEqual((other / "new.c").read_text(), "new\n")

    def test_only_changed_files_are_touched(self):
        before = self.main.stat().st_mtime_ns
        (self.patches / "tree/new.c").write_text("newer\n")
        series.apply(self.repository, self.patches)
        self.assertEqual((self.source / "new.c").read_text(), "newer\n")
        self.assertEqual(self.main.stat().st_mtime_ns, before)

    def test_removing_a_patch_undoes_it(self):
        self.patch.unlink()
        series.apply(self.repository, self.patches)
        self.assertEqual(self.main.read_text(), LINES)

    def test_a_patch_that_does_not_apply_is_named(self):
        self.patch.write_text(self.patch.read_text().replace("-line 1\n", "-line one\n"))
        with self.assertRaisesRegex(SetupError, "(?s)0001-first.patch does not apply.*main.c"):
            series.apply(self.repository, self.patches)

    def test_a_patch_saved_on_windows_applies(self):
        self.patch.write_bytes(b"\xef\xbb\xbf" + self.patch.read_bytes().replace(b"\n", b"\r\n"))
        self.assertEqual((self.fresh_copy() / "main.c").read_bytes(), self.main.read_bytes())

    def test_unsaved_edits_are_never_overwritten(self):
        (self.source / "new.c").write_text("mine\n")
        (self.patches / "tree/new.c").write_text("theirs\n")
        with self.assertRaisesRegex(SetupError, "unsaved edits"):
            series.apply(self.repository, self.patches)
        self.assertEqual((self.source / "new.c").read_text(), "mine\n")


unittest.main()
