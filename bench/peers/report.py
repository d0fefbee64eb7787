"""Writes the results as a Markdown table and as an SVG chart."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

# Each has a contrast of at least 3 to 1 on white and on near black.
COLOURS = {"Mobtick": "#2f81d8", "Minestom": "#cc6d1a", "Nucleation": "#a268c4"}
INK = "#7a828c"

WIDTH, LEFT, RIGHT, TOP, ROW_HEIGHT = 780, 190, 680, 64, 44  # In pixels.


@dataclass(frozen=True)
class Result:
    microseconds: float | None  # Of CPU time, per entity and tick. None if it did not finish, or failed.
    evidence: str
    failed: bool = False


@dataclass(frozen=True)
class Row:
    scene: str
    results: dict[str, Result]

    def costs(self) -> dict[str, float]:
        return {side: result.microseconds for side, result in self.results.items() if result.microseconds}

    def ratio(self) -> float | None:
        """The fastest peer's cost over Mobtick's. A peer that failed might have been the fastest."""
        peers = self.costs()
        own = peers.pop("Mobtick", None)
        if not own or not peers or any(result.failed for result in self.results.values()):
            return None
        return min(peers.values()) / own


def figure(number: float) -> str:
    """To two significant digits, which is all that repeats."""
    return f"{float(f'{number:.2g}'):,.10f}".rstrip("0").rstrip(".")


def ratio_text(row: Row) -> str:
    ratio = row.ratio()
    return f"{figure(ratio)}\N{MULTIPLICATION SIGN}" if ratio else "unknown"


def cell(result: Result | None) -> str:
    if result is None:
        return ""
    if result.microseconds is None:
        return "failed" if result.failed else "did not finish"
    return figure(result.microseconds)


def table(rows: Sequence[Row]) -> str:
    lines = [["CPU µs per entity and tick", *COLOURS, "Fastest peer / Mobtick"]]
    lines += [
        [row.scene, *(cell(row.results.get(side)) for side in COLOURS), ratio_text(row)] for row in rows
    ]
    text = [f"| {' | '.join(line)} |" for line in lines]
    text.insert(1, "|---" * len(lines[0]) + "|")
    return "\n".join(text)


def label(x: float, y: float, words: str, anchor: str = "middle", colour: str = INK) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'


def rule(x1: float, y1: float, x2: float, y2: float, opacity: float) -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{INK}" opacity="{opacity}"/>'


def marker(x: float, y: float, side: str) -> str:
    """The shapes differ too, for readers who cannot tell the colours apart."""
    outlines = {
        "Mobtick": "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0 -12 0",
        "Minestom": "m-5 -5h10v10h-10z",
        "Nucleation": "m0 -6l6 11h-12z",
    }
    return f'<path d="M{x:.1f} {y:.1f}{outlines[side]}" fill="{COLOURS[side]}"/>'


def chart(rows: Sequence[Row]) -> str:
    """Dots rather than bars, since a log scale has no zero for a bar to start from."""
    powers = [math.log10(cost) for row in rows for cost in row.costs().values()] or [0]
    low, high = math.floor(min(powers)), math.floor(max(powers)) + 1
    bottom = TOP + ROW_HEIGHT * len(rows)

    def place(power: float) -> float:
        return LEFT + (power - low) / (high - low) * (RIGHT - LEFT)

    title = "CPU microseconds per entity and tick (log scale; less is better)"
    parts = [f"<title>{title}</title>", label((LEFT + RIGHT) / 2, bottom + 40, title)]
    parts += [
        label(WIDTH - 8, TOP - 22, "Fastest peer", "end"),
        label(WIDTH - 8, TOP - 6, "/ Mobtick", "end"),
    ]
    for number, (side, colour) in enumerate(COLOURS.items()):
        start = LEFT + 90 + 110 * number
        parts += [marker(start, 30, side), label(start + 12, 34, side, "start", colour)]
    for power in range(low, high + 1):
        x = place(power)
        parts += [rule(x, TOP, x, bottom, 0.25), label(x, bottom + 18, figure(10.0**power))]
    for number, row in enumerate(rows):
        y = TOP + ROW_HEIGHT * (number + 0.5)
        parts += [label(LEFT - 20, y + 4, row.scene, "end"), label(WIDTH - 8, y + 4, ratio_text(row), "end")]
        parts.append(rule(LEFT, y, RIGHT, y, 0.25))
        for side, cost in row.costs().items():
            x = place(math.log10(cost))
            rise = -18 if side == "Nucleation" else 9  # Keeps the figures of close dots apart.
            anchor = "end" if side == "Mobtick" else "middle"
            parts += [marker(x, y, side), label(x, y - rise, figure(cost), anchor, COLOURS[side])]
    size = f'width="{WIDTH}" viewBox="0 0 {WIDTH} {bottom + 52}"'
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {size} font-family="sans-serif" font-size="12">'
    )
    return "\n".join([head, *parts, "</svg>\n"])
