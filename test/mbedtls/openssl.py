# REQUIRES: all-tests
# RUN: rm -rf %t && mkdir %t && %python %s %t %build
"""Mbed TLS on the driver talks TLS 1.3 with OpenSSL over a pipe, as client and as server."""

import os
import random
import re
import ssl
import sys
from pathlib import Path
from subprocess import PIPE, Popen

from harness.mbedtls import EXAMPLE, INPUTS, configure, make, runner, settings_for, sources
from harness.toolchain import run

work, build = map(Path, sys.argv[1:])
mbedtls = sources(work)
assert ssl.OPENSSL_VERSION.startswith("OpenSSL")
for name, literal in re.findall(r"(\w+)\[\] =([^;]*);", (EXAMPLE / "credentials.h").read_text()):
    (work / name).write_text("".join(re.findall(r'"(.*)"', literal)).replace("\\n", "\n"))
# The same names as the example's certificate has, but signed by the server itself.
run("openssl", "req", "-new", "-key", work / "server_key", "-subj", "/CN=server.example", "-out",
    work / "request")
run("openssl", "req", "-x509", "-key", work / "server_key", "-subj", "/CN=Example authority",
    "-out", work / "other_authority")
run("openssl", "x509", "-req", "-in", work / "request", "-CA", work / "other_authority", "-CAkey",
    work / "server_key", "-out", work / "other_certificate")


class OpenSSL:
    """The end that is opposite to the program's `role`."""

    def __init__(self, program, role, group, certificate="server_certificate"):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER if role == "client"
                                 else ssl.PROTOCOL_TLS_CLIENT)
        if group:
            context.set_ecdh_curve(group)
        if role == "client":
            context.load_cert_chain(work / certificate, work / "server_key")
            context.num_tickets = 0
        else:
            context.load_verify_locations(work / "authority_certificate")
        self.incoming, self.outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self.tls = context.wrap_bio(self.incoming, self.outgoing, role == "client",
                                    None if role == "client" else "server.example")
        self.peer = Popen([*program, role], stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0)

    def complete(self, step, *arguments):
        """Carries bytes both ways until `step` has finished."""
        while True:
            try:
                return step(*arguments)
            except ssl.SSLWantReadError:
                pass
            finally:
                if self.outgoing.pending:
                    self.peer.stdin.write(self.outgoing.read())
            if data := os.read(self.peer.stdout.fileno(), 1 << 16):
                self.incoming.write(data)
            else:
                self.incoming.write_eof()


def check_conversation(end):
    end.complete(end.tls.do_handshake)
    assert end.tls.cipher()[:2] == ("TLS_AES_128_GCM_SHA256", "TLSv1.3")
    for length in (1, 15, 16, 100, 16000):
        message = random.Random(length).randbytes(length)
        end.complete(end.tls.write, message)
        assert end.complete(end.tls.read, length) == message
    end.complete(end.tls.unwrap)
    assert end.peer.wait() == 0, end.peer.stderr.read()


def check_refusal(end):
    try:
        end.complete(end.tls.do_handshake)
    except (ssl.SSLError, BrokenPipeError):
        # MBEDTLS_ERR_X509_CERT_VERIFY_FAILED
        assert end.peer.stderr.read() == b"the handshake failed: -0x2700\n"
    else:
        raise AssertionError("the client took a certificate that its authority did not sign")


for core in ("host", "rv32imc_xcrf", "em9d"):
    configure(INPUTS / "peer", work / core, mbedtls, f"-DEXAMPLE={EXAMPLE}",
              *settings_for(build, core))
    make(work / core, "peer")
    program = [*runner(core), work / core / "peer"]
    for role in ("client", "server"):
        # OpenSSL prefers X25519.
        for group in (None, "prime256v1"):
            check_conversation(OpenSSL(program, role, group))
    check_refusal(OpenSSL(program, "client", None, "other_certificate"))
