"""Check in a browser that a second tap on any button can do no harm.

For each pair of consecutive screens it lays the button that was pressed over the next screen,
once with the bottom edges together (a message at the end of a channel) and once with the top
edges (a message higher up). Whatever it then touches must only ask, redraw or repeat itself.
One move after another is let through, since the controls are meant to stay put.
"""

import argparse
import asyncio
import sys
from typing import NamedTuple

from playwright.async_api import Page

from tools.scene import Message, Person, Scene, plain
from tools.screens.browser import DESKTOP, PHONE
from tools.screens.walk import Walk, walk

_HARMLESS = {"board", "hand", "hint", "resign", "look", "undo", "host", "panel", "close"}
_HARMLESS |= {"manage", "page", "reset", "review"}
_MOVES = {"card", "move", "lay"}

_MEASURE = """article => {
  const frame = article.getBoundingClientRect();
  return [frame.height, [...article.querySelectorAll("button.component-button:enabled")].map(b => {
    const box = b.getBoundingClientRect();
    return [b.innerText, box.left, box.right, box.top - frame.top, box.bottom - frame.top];
  })];
}"""


class Box(NamedTuple):
    label: str
    left: float
    right: float
    top: float
    bottom: float

    def touches(self, other: "Box", lowered: float) -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top + lowered < other.bottom and other.top < self.bottom + lowered


class DoubleTapper(Walk):
    def __init__(self, scene: Scene, page: Page) -> None:
        super().__init__(scene, page)
        self.pairs = 0
        self.faults: list[str] = []
        self._measured: dict[str, tuple[float, list[Box]]] = {}

    async def tap(self, person: Person, message: Message, label: str) -> Message:
        pressed_id = message.id_of(label)
        height, boxes = await self._measure(person, message)
        pressed = [box for box in boxes if box.label == label][-1]
        result = await person.click(message, label)
        new_height, boxes = await self._measure(person, result)
        # A new message higher up the channel is not under the finger at all.
        edges = {"bottom": new_height - height} | ({"top": 0} if result.id == message.id else {})
        self.pairs += 1
        faults = [
            f"{label}, then {box.label}, with the {edge} edge still"
            for edge, lowered in edges.items()
            for box in boxes
            if pressed.touches(box, lowered) and _harms(pressed_id, result.id_of(box.label))
        ]
        for fault in faults:
            print(fault, flush=True)
        self.faults += faults
        return result

    async def _measure(self, person: Person, message: Message) -> tuple[float, list[Box]]:
        key = f"{message.id} {message.sent.components}"
        if key not in self._measured:
            async with self.on_screen(person, message) as shown:
                height, found = await shown.evaluate(_MEASURE)
            boxes = [Box(plain(label).removeprefix("🆕").strip(), *box) for label, *box in found]
            self._measured[key] = height, boxes
        return self._measured[key]


def _harms(first_id: str, second_id: str) -> bool:
    first, second = first_id.split(":")[1], second_id.split(":")[1]
    if first == "retry":  # a practice game counts for nothing, and Try again deals it afresh
        return False
    if first == "rematch" and second in ("accept", "decline"):  # refused to the challenger
        return False
    return not (second in _HARMLESS or first == second or {first, second} <= _MOVES)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--widths", type=int, nargs="+", default=[PHONE, DESKTOP])
    faults = 0
    for width in parser.parse_args().widths:
        done = asyncio.run(walk(DoubleTapper, width))
        print(f"{width} points wide: {done.pairs} pairs of screens, {len(done.faults)} faults")
        faults += len(done.faults)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
