"""Plays the lesson of documents.py as the teacher, at the window that has the keyboard, and as three phones.

Usage: lesson.py PORT CODE RECORDING [SCREENSHOTS' PREFIX]. RECORDING is where the game's sound arrives.
"""
import array
import asyncio
import cmath
import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from websockets.client import WebSocketClientProtocol, connect
from websockets.typing import Origin

RIGHT, WRONG = 1, 0
VOTES = {"Ada": [RIGHT, RIGHT, RIGHT], "Zoë": [RIGHT, WRONG, RIGHT], "Юра": [WRONG, WRONG, RIGHT]}
PATIENCE = 120
RATE = 22050


async def expect(claim: str, holds: Callable[[], object], nudge: str = "") -> None:
    """Waits until the claim holds. The key `nudge` is pressed every few seconds meanwhile."""
    start, presses = time.monotonic(), 0
    while not holds():
        waited = time.monotonic() - start
        if waited > PATIENCE:
            sys.exit(f"FAILED: {claim}")
        if nudge and waited >= 3 * presses:
            press(nudge)
            presses += 1
        await asyncio.sleep(0.05)
    print(f"ok: {claim}", flush=True)


def press(key: str) -> None:
    subprocess.run(["xdotool", "key", key], check=True)


class Phone:
    def __init__(self, name: str, socket: WebSocketClientProtocol) -> None:
        self.name, self.socket = name, socket
        self.state: dict[str, Any] = {"you": {}, "screen": {}}
        self.listening = asyncio.create_task(self.listen())

    async def listen(self) -> None:
        async for message in self.socket:
            self.state |= json.loads(message)

    async def send(self, **message: object) -> None:
        await self.socket.send(json.dumps(message))

    def shows_fraction(self) -> bool:
        """A formula that was not typeset has no outline, and one on a single line is wider than high."""
        for formula in self.state.get("formulas", []):
            width, height = map(float, formula["viewBox"].split()[2:])
            if formula["path"].count("m") >= 5 and height > 0.7 * width:
                return True
        return False


def share_of(hertz: int, samples: "array.array[int]") -> float:
    """How much of the samples' energy is at that pitch."""
    turn = 2j * cmath.pi * hertz / RATE
    strength = abs(sum(sample * cmath.exp(turn * index) for index, sample in enumerate(samples)))
    return 2 * strength ** 2 / (len(samples) * sum(sample ** 2 for sample in samples) + 1)


class Listener:
    """Listens from now on for the clips of tests/fixtures/sounds: 440 Hz on the left, 660 Hz on the right."""

    def __init__(self, recording: Path) -> None:
        self.recording, self.place = recording, recording.stat().st_size // 4 * 4

    def has_heard_clip(self) -> bool:
        size = 4 * (RATE // 20)
        with self.recording.open("rb") as file:
            file.seek(self.place)
            while len(piece := file.read(size)) == size:
                frames = array.array("h", piece)
                if any(piece) and share_of(440, frames[::2]) > 0.8 and share_of(660, frames[1::2]) > 0.8:
                    return True
                self.place += size
        return False


async def until_clip_is_over(recording: Path) -> None:
    while True:
        listener = Listener(recording)
        await asyncio.sleep(0.5)
        if not listener.has_heard_clip():
            return


async def play(port: str, code: str, recording: Path, screenshots: str) -> None:
    phones: list[Phone] = []

    def all_show(kind: str) -> Callable[[], bool]:
        return lambda: all(phone.state["screen"].get("kind") == kind for phone in phones)

    async def screenshot(name: str) -> None:
        if screenshots:
            await asyncio.sleep(2)  # Nothing tells us when the window has been painted.
            subprocess.run(["import", "-window", "root", f"{screenshots}-{name}.png"], check=True)

    for number, name in enumerate(VOTES, 1):
        socket = await connect(f"ws://127.0.0.1:{port}/socket", origin=Origin(f"http://127.0.0.1:{port}"),
                               open_timeout=PATIENCE, ping_interval=None)
        phones.append(Phone(name, socket))
        await phones[-1].send(type="join", token=f"{number:032x}", name=name, code=code)
    await expect("three phones join", all_show("waiting"))
    await screenshot("lobby")

    for index, clip in enumerate(["", "MP3", "Ogg"]):
        listener = Listener(recording)
        press("Return")
        await expect(f"question {index + 1} opens", all_show("open"))
        if clip:
            await expect(f"the {clip} clip reaches the speakers", listener.has_heard_clip, nudge="r")
        else:
            await expect("the equation is typeset", lambda: all(map(Phone.shows_fraction, phones)))
            await screenshot("equation")
        for phone in phones:
            await phone.send(type="vote", round=phone.state["screen"]["round"],
                             option=VOTES[phone.name][index])
        await expect("its votes are acknowledged",
                     lambda: all(each.state["you"].get("vote") == VOTES[each.name][index] for each in phones))
        press("Return")
        await expect("its answer is revealed", all_show("revealed"))
        if not clip:
            await expect("the music is not taken for a clip", lambda: not listener.has_heard_clip())
        # A replay that is still on its way must not count for the next clip.
        await until_clip_is_over(recording)

    press("Return")
    await expect("the lesson ends", all_show("end"))
    await screenshot("podium")
    await asyncio.gather(*(phone.socket.close() for phone in phones))


if __name__ == "__main__":
    asyncio.run(play(sys.argv[1], sys.argv[2], Path(sys.argv[3]), "".join(sys.argv[4:])))
