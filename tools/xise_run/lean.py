# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What every run needs of the standard library's larger modules, without importing them.

Together, typing, collections, functools, signal and json take three times as long to import as QEMU
takes to start. The type checker sees the real ones, and modules that only some runs need use them.
"""

TYPE_CHECKING = False

if TYPE_CHECKING:
    import signal
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from functools import cached_property
    from json import loads as parse_json
    from typing import Any, NamedTuple
else:
    # The public modules only wrap these.
    import _signal as signal
    from _collections_abc import Callable, Iterable, Iterator, Sequence
    from _json import make_scanner
    from _operator import itemgetter

    Any = object

    class NamedTuple(tuple):
        def __init_subclass__(cls) -> None:
            cls._fields = tuple(cls.__annotations__)
            cls._field_defaults = {name: vars(cls)[name] for name in cls._fields
                                   if name in vars(cls)}
            for position, name in enumerate(cls._fields):
                setattr(cls, name, property(itemgetter(position)))

        def __new__(cls, *values: object, **named: object) -> "NamedTuple":
            if named or len(values) != len(cls._fields):
                rest, given = cls._fields[len(values):], cls._field_defaults | named
                if len(values) > len(cls._fields) or named.keys() - rest or rest - given.keys():
                    raise TypeError(f"{cls.__name__} has the fields {', '.join(cls._fields)}")
                values += tuple(given[name] for name in rest)
            return tuple.__new__(cls, values)

        def _asdict(self) -> dict[str, object]:
            return dict(zip(self._fields, self))

        def _replace(self, **changes: object) -> "NamedTuple":
            return type(self)(**self._asdict() | changes)

    class cached_property:
        def __init__(self, method: Callable[[object], object]) -> None:
            self._method = method

        def __get__(self, instance: object, owner: type) -> object:
            return vars(instance).setdefault(self._method.__name__, self._method(instance))

    class ScannerSettings:
        strict = True
        object_hook = object_pairs_hook = None
        parse_int, parse_float, parse_constant = int, float, float

    def parse_json(text: bytes) -> object:
        """Calls json's scanner directly. If that fails, json says why."""
        try:
            return make_scanner(ScannerSettings)(text.decode(), 0)[0]
        except Exception:
            import json
            return json.loads(text)

__all__ = ["TYPE_CHECKING", "Any", "Callable", "Iterable", "Iterator", "NamedTuple", "Sequence",
           "cached_property", "parse_json", "signal"]
