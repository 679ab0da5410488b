"""Talks to xise-clangd as an editor does."""

import json
import subprocess
from pathlib import Path


class Editor:
    """A session of the language server protocol, with one open file at a time."""

    def __init__(self, *clangd):
        self.server = subprocess.Popen([*clangd, "--log=error", "--background-index=false"],
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.uri, self.text = None, ""
        self.ask("initialize", capabilities={})
        self.send("initialized")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.server:
            self.ask("shutdown")
            self.send("exit")
        assert self.server.returncode == 0

    def send(self, method, header=(), **params):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **dict(header)})
        self.server.stdin.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
        self.server.stdin.flush()

    def wait_for(self, wanted):
        while True:
            length = int(self.server.stdout.readline().removeprefix(b"Content-Length:"))
            self.server.stdout.readline()
            if wanted(message := json.loads(self.server.stdout.read(length))):
                return message

    def ask(self, method, **params):
        self.send(method, {"id": method}, **params)
        return self.wait_for(lambda message: message.get("id") == method)["result"]

    def open(self, path):
        """Returns the file's diagnostics, each as its line and its text."""
        self.uri, self.text = Path(path).resolve().as_uri(), Path(path).read_text()
        self.send("textDocument/didOpen",
                  textDocument={"uri": self.uri, "languageId": "c", "text": self.text})
        found = self.wait_for(lambda message: message.get("params", {}).get("uri") == self.uri)
        return [(entry["range"]["start"]["line"] + 1, entry["message"])
                for entry in found["params"]["diagnostics"]]

    def ask_after(self, words, question):
        """Asks with the cursor at the end of the open file's first `words`."""
        lines = self.text[:self.text.index(words) + len(words)].split("\n")
        return self.ask(f"textDocument/{question}", textDocument={"uri": self.uri},
                        position={"line": len(lines) - 1, "character": len(lines[-1])})
