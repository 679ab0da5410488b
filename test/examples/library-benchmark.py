# RUN: env PYTHONPATH=%root/bench %python %s
"""The library's benchmark reports a function's own figures, and never those of a wrong run."""

import os
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from builds import BARE_EM, BARE_I5, HEADLINE
from common import Failure
from measuring.harness import measure
from measuring.operations import OPERATIONS, rfc6979_nonce
from measuring.rival_builds import fetch
from measuring.rivals import BEARSSL
from measuring.sizes import linked_size


class Benchmark(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def verify_with(self, core, body):
        """Measures a stand-in for xise_p256_verify."""
        source = self.folder / "stand-in.c"
        source.write_text(f"int xise_p256_verify(void) {{ {body} }}\n")
        return measure(core, ["-O2", source], r"\S*/stand-in\S*\.o", ["p256_verify"],
                       "a stand-in")["p256_verify"]

    def test_the_count_is_one_call_through_its_return(self):
        self.assertGreater(len(OPERATIONS["p256_verify"]), 1)
        # A move and a return, of two bytes each. On ARC, the move is in the delay slot.
        self.assertEqual(self.verify_with(BARE_I5, "return 0;"), (1 + 3, 4, 0, 0))
        self.assertEqual(self.verify_with(BARE_EM, "return 0;"), (1 + 1, 4, 0, 0))

    def test_x25519_fits_with_whole_objects_and_the_c_library(self):
        for build in HEADLINE:
            size = linked_size(build, ["-Wl,--no-gc-sections", "-lxise"], r"\S*\.a\(.*\)",
                               ["xise_x25519"])
            self.assertLessEqual(size, 8 * 1024, build)

    def test_a_failed_call_is_refused(self):
        with self.assertRaisesRegex(Failure, "p256_verify from a stand-in on rv32imc"):
            self.verify_with(BARE_I5, "return -1;")

    def test_wrong_bytes_are_refused(self):
        source = self.folder / "stand-in.c"
        source.write_text("void xise_sha256(void) {}\n")
        with self.assertRaisesRegex(Failure, "sha256 .* does not give OpenSSL's result"):
            measure(BARE_I5, [source], r"\S*/stand-in\S*\.o", ["sha256"], "a stand-in")

    def test_the_nonce_is_that_of_rfc_6979(self):
        # Appendix A.2.5, with SHA-256 of "sample".
        secret, digest, nonce = map(bytes.fromhex, [
            "c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721",
            "af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf",
            "a6e3c57dd01abe90086538398355dd4c3b17aa873382b0f24d6129493d8aad60"])
        self.assertEqual(rfc6979_nonce(secret, digest), nonce)

    def test_a_missing_local_source_is_named(self):
        with mock.patch.dict(os.environ, XISE_BEARSSL_SOURCE=str(self.folder / "none")):
            with self.assertRaisesRegex(Failure, "XISE_BEARSSL_SOURCE names .* does not exist"):
                fetch(BEARSSL.pin, self.folder)


unittest.main()
