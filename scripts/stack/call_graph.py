"""How deep each wiper must go: the longest chain of frames below any function that calls it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .objects import Function, Object

WIPER_PREFIX = "wipe_after_"
# In our C libraries, these take at most four registers' room of stack. test/system/strings.py
# checks that.
C_LIBRARY, C_LIBRARY_REGISTERS = ("memcpy", "memset"), 4
# It wipes its array, and calls a wiper after the job that it runs there.
WIPES_BELOW = "xise_with_room"


class Unbounded(Exception):
    """The library has something whose use of the stack this analysis cannot bound."""


class Pointers(NamedTuple):
    """Calls through pointers. Both fields are patterns for `OBJECT:FUNCTION`."""

    callers: str
    # What takes the targets' addresses. For a table of constants, FUNCTION is empty.
    takers: str
    # Whether the function that calls the wiper passes the target down, so no other is meant.
    is_passed_down: bool = False


# An object file does not say where a pointer leads. Every address of a function that the library
# takes must have a row here.
POINTERS = (
    Pointers(r"arith-mont-room\.o:xise_with_room", r"arith-mont-room\.o:.*"),
    Pointers(r"arith-mont-room\.o:work_in",
             r"(arith-bn-\w+|arith-mont-mont|protocol-rsa-\w+)\.o:.*"),
    Pointers(r"arith-mont-invert\.o:(combine|take_round)", r"arith-mont-invert\.o:(?!xise_).*"),
    Pointers(r"arith-mont-invert_mmul\.o:xise_invert_with",
             r"arith-(u256-inverse|ec-field|mont-invert)\.o:xise_\w+_invert"),
    # The operations of a curve's field, by any function that holds a field.
    Pointers(r"(arith-ec-field|curve-ec-\w+|curve-ecdsa-ecdsa)\.o:.*", r"arith-ec-\w+\.o:"),
    Pointers(r"curve-ecdsa-ecdsa\.o:xise_ecdsa_\w+", r"curve-ec(2m)?-sign\.o:.*", True),
    Pointers(r"curve-fourq-points\.o:(read|write)_with", r"curve-fourq-points\.o:.*", True))


class Node(NamedTuple):
    archive: str
    member: str
    name: str


class CallGraph:
    """The archives of one ABI. A call that leaves its archive may land in any that defines it."""

    def __init__(self, archives: Mapping[str, Mapping[str, Object]], register_bytes: int) -> None:
        self.archives, self.c_library_frame = archives, C_LIBRARY_REGISTERS * register_bytes
        self.definitions: dict[str, list[Node]] = defaultdict(list)
        for archive in archives:
            for node in self.nodes(archive):
                if self.function(node).is_global:
                    self.definitions[node.name].append(node)
        self.targets = {archive: self.find_targets(archive) for archive in archives}
        self.depths: dict[tuple[Node, frozenset[Node]], int | None] = {}

    def nodes(self, archive: str) -> Iterator[Node]:
        for member, content in self.archives[archive].items():
            yield from (Node(archive, member, name) for name in content.functions)

    def function(self, node: Node) -> Function:
        return self.archives[node.archive][node.member].functions[node.name]

    def frame(self, node: Node) -> int:
        if (frame := self.function(node).frame) is None:
            raise Unbounded(f"{node} has no recorded frame, or one whose size varies")
        return frame

    def resolve(self, user: Node, name: str) -> list[Node]:
        if name in self.archives[user.archive][user.member].functions:
            return [user._replace(name=name)]
        found = self.definitions.get(name, [])
        return [node for node in found if node.archive == user.archive] or found

    def taken_by(self, user: Node) -> frozenset[Node]:
        names = (self.function(user).addresses if user.name
                 else self.archives[user.archive][user.member].addresses_in_data)
        return frozenset(node for name in names for node in self.resolve(user, name))

    def find_targets(self, archive: str) -> dict[Pointers, set[Node]]:
        targets: dict[Pointers, set[Node]] = defaultdict(set)
        tables = [Node(archive, member, "") for member in self.archives[archive]]
        for user in (*self.nodes(archive), *tables):
            if taken := self.taken_by(user):
                rows = [row for row in POINTERS if matches(row.takers, user)]
                if not rows:
                    raise Unbounded(f"{user} takes the address of {min(taken).name}: say who calls "
                                    "that in POINTERS of scripts/stack/call_graph.py")
                for row in rows:
                    targets[row] |= taken
        for row in targets:
            if not any(matches(row.callers, node) for node in self.nodes(archive)):
                raise Unbounded(f"{archive} has no function {row.callers}, which POINTERS names")
        return targets

    def callees(self, node: Node, passed: frozenset[Node]) -> Iterator[tuple[Node | None, bool]]:
        """Each but the wipers, and whether it is a tail call. None is the C library."""
        function = self.function(node)
        for names, is_tail in ((function.calls, False), (function.tail_calls, True)):
            for name in names:
                if name in C_LIBRARY:
                    yield None, is_tail
                elif not name.startswith(WIPER_PREFIX):
                    if not (found := self.resolve(node, name)):
                        raise Unbounded(f"{node} calls {name}, which no archive defines")
                    yield from ((callee, is_tail) for callee in found)
        for row, targets in self.targets[node.archive].items():
            if function.may_call_pointers and matches(row.callers, node) and node not in targets:
                chosen = targets & passed if row.is_passed_down else set()
                yield from ((callee, False) for callee in chosen or targets)

    def wipers_of(self, node: Node) -> list[str]:
        function = self.function(node)
        return [name for name in function.calls | function.tail_calls
                if name.startswith(WIPER_PREFIX)]

    def depth(self, node: Node | None, passed: frozenset[Node]) -> int:
        """The bytes of stack that a call may leave unwiped.

        A function that calls a wiper leaves only its own frame. On a path that returns early it
        may skip the wiper, and such a path must call only leaves, so those count as well.
        """
        if node is None:
            return self.c_library_frame
        if node.name == WIPES_BELOW:
            return self.frame(node)
        if (node, passed) not in self.depths:
            self.depths[node, passed] = None
            frame, wipes = self.frame(node), bool(self.wipers_of(node))
            self.depths[node, passed] = max([frame, *(
                self.depth(callee, passed) + (0 if is_tail else frame)
                for callee, is_tail in self.callees(node, passed)
                if not wipes or self.is_leaf(callee))])
        if (depth := self.depths[node, passed]) is None:
            raise Unbounded(f"{node} is recursive")
        return depth

    def is_leaf(self, node: Node | None) -> bool:
        return node is None or not any(True for _ in self.callees(node, frozenset()))

    def needs(self, archive: str) -> Iterator[tuple[Node, int]]:
        """Each wiper, once for each of its callers, with the depth that this one needs."""
        for node in self.nodes(archive):
            for name in self.wipers_of(node):
                passed = self.taken_by(node)
                below = max((self.depth(callee, passed)
                             for callee, _ in self.callees(node, passed)), default=0)
                # After a tail call, the wiper's frame starts where its caller's did.
                is_tail = name in self.function(node).tail_calls
                yield node._replace(name=name), below + is_tail * self.frame(node)


def matches(pattern: str, node: Node) -> bool:
    return bool(re.fullmatch(pattern, f"{node.member}:{node.name}"))
