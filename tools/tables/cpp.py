"""Writes pieces of C++."""

import textwrap
from collections.abc import Hashable, Iterable


class Pool[Row: Hashable]:
    """Numbers rows in order of first use."""

    def __init__(self) -> None:
        self.rows: dict[Row, int] = {}

    def index(self, row: Row) -> int:
        return self.rows.setdefault(row, len(self.rows))


class Runs[Row: Hashable]:
    """Lays lists end to end, each distinct one once."""

    def __init__(self) -> None:
        self.items: list[Row] = []
        self.starts: dict[tuple[Row, ...], int] = {}

    def slice(self, run: Iterable[Row]) -> str:
        key = tuple(run)
        if key not in self.starts:
            self.starts[key] = len(self.items)
            self.items += key
        return f"{{{self.starts[key]}, {len(key)}}}"


def boolean(value: object) -> str:
    return "true" if value else "false"


def braces(*fields: object) -> str:
    return "{" + ", ".join(str(field) for field in fields) + "}"


def camel(name: str) -> str:
    return name.title().replace("_", "")


def optional(enum: str, number: int | None) -> str:
    return "{}" if number is None else f"{enum}{{{number}}}"


def array(element: str, name: str, rows: Iterable[object], specifier: str = "constexpr") -> str:
    items = [str(row) for row in rows]
    if any(item.endswith("}") and len(item) > 10 for item in items):
        body = "\n".join(f"  {item}," for item in items)
    else:
        packed = ", ".join(item.replace(" ", "") if item.startswith("{") else item for item in items)
        body = textwrap.fill(packed, 110, initial_indent="  ", subsequent_indent="  ")
    return f"\n{specifier} std::array<{element}, {len(items)}> {name}{{{{\n{body}\n}}}};\n"
