# RUN: %python %s
"""docs/functions.md lists just the functions and builtins of the public headers, under each header.

The compiler says what a header declares, as macros make some of the names.
"""

import re

from harness.toolchain import EXTENSIONS, ROOT, RV32_EXTENSIONS, core, run

FOLDERS = [ROOT / part / "include" for part in ("runtime", "intrinsics", "system")]
HEADERS = [f"xise/{path.name}" for folder in FOLDERS for path in folder.glob("xise/*.h")]
# The twins' own functions are private.
PUBLIC = r"xise_(?!twin_)\w+"


def ask_compiler(flags, headers, *action):
    return run("xise-clang", *flags, *(f"-I{folder}" for folder in FOLDERS), *action, "-xc", "-",
               stdin="".join(f"#include <{header}>\n" for header in headers))


def declared(flags, headers):
    """The public functions and lower-case macros, each with the builtin it stands for, or ''."""
    tree = ask_compiler(flags, headers, "-fsyntax-only", "-Xclang", "-ast-dump")
    macros = ask_compiler(flags, headers, "-E", "-dM")
    return {**dict.fromkeys(re.findall(rf"(?m)^[|`]-FunctionDecl .*? ({PUBLIC}) '", tree), ""),
            **dict(re.findall(rf"(?m)^#define ({PUBLIC})(?: (__builtin_\w+)$)?", macros))}


def listed():
    """The page's header, function and builtin for each row that has a link and a description."""
    page = (ROOT / "docs/functions.md").read_text()
    return [(header, name, builtin)
            for header, section in re.findall(r"(?ms)^## `<(\S+)>`$(.*?)(?=^## |\Z)", page)
            for name, builtin in re.findall(
                r"(?m)^\| \[`(\w+)`\]\(\S+\) \|(?: `(\w+)` \|)? \w.* \|$", section)]


# Headers include each other, so a name belongs to the smallest one that has it.
names_in = {header: declared(core("rv32imc"), [header]) for header in HEADERS}
homes = {}
for header in sorted(HEADERS, key=lambda header: len(names_in[header])):
    for name in names_in[header]:
        homes.setdefault(name, header)

# Between them these two cores have every extension. Each has the same names as a bare core.
builtins = {}
for flags in core("rv32imc", *RV32_EXTENSIONS), core("em", *EXTENSIONS, "xy"):
    names = declared(flags, HEADERS)
    assert names.keys() == homes.keys(), (flags, names.keys() ^ homes.keys())
    builtins.update({name: builtin for name, builtin in names.items() if builtin})

expected = {(header, name, builtins.get(name, "")) for name, header in homes.items()}
rows = listed()
assert rows and len(rows) == len(set(rows)), "a function is listed twice, or none is"
assert set(rows) == expected, (f"not listed: {sorted(expected - set(rows))}\n"
                               f"not declared: {sorted(set(rows) - expected)}")
