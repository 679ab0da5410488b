"""A client of ARC's GDB stub, as Debian has no GDB for ARC."""

import re


class Stub:
    def __init__(self, connection):
        self.stream = connection.makefile("rwb", buffering=0)
        description = self.document("target.xml")
        assert "<architecture>arc:ARCv2</architecture>" in description
        features = "".join(map(self.document, re.findall(r'href="(.*?)"', description)))
        self.features = re.findall(r'feature name="(.*?)"', features)
        self.names = re.findall(r'<reg name="(\w+)"', features)

    def ask(self, text):
        self.stream.write(f"${text}#{sum(text.encode()) % 256:02x}".encode())
        packet = b""
        while packet[-3:-2] != b"#":
            byte = self.stream.read(1)
            assert byte, f"the stub went away after {text}"
            packet += byte
        self.stream.write(b"+")
        return packet[2:-3].decode()

    def document(self, name):
        text = ""
        while True:
            answer = self.ask(f"qXfer:features:read:{name}:{len(text):x},400")
            text += answer[1:]
            if answer[0] != "m":
                return text

    def expect(self, **wanted):
        values = [int.from_bytes(bytes.fromhex(word), "little")
                  for word in re.findall("." * 8, self.ask("g"))]
        registers = dict(zip(self.names[:self.names.index("bta") + 1], values, strict=True))
        assert {name: registers[name] for name in wanted} == wanted, registers

    def go(self, command, **wanted):
        assert self.ask(command).startswith("T05")
        self.expect(**wanted)

    def read(self, name):
        return int.from_bytes(bytes.fromhex(self.ask(f"p{self.names.index(name):x}")), "little")

    def write(self, name, value, size=4, kept=-1):
        encoded = value.to_bytes(size, "little").hex()
        assert self.ask(f"P{self.names.index(name):x}={encoded}") == "OK"
        assert self.read(name) == value & kept
