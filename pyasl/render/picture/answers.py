"""The marks of a ruling. Each tone has its own line and sign as well as its colour."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from pyasl.engine.illustration import Illustration, Stop, Thread, Tone
from pyasl.map.lattice import Hex, Hexside, Vertex, ends
from pyasl.render.picture.counters import bypass_point, floor_tag, standing_point
from pyasl.render.picture.key import Key, swatch
from pyasl.render.picture.svg import INK, PAPER, TONES, XY, add, heading, hexagon, line, pill, placed, point, stroke

_DASHES = {"yes": "none", "no": "5 3.5", "open": "0.1 4.5"}
_SHADE = "#8f8f99"
_MOST_LISTED = 3


class Answer:
    """Draws on two layers: `under` the counters, and `over` them."""

    def __init__(self, under: Element, over: Element, occupied: Collection[XY], key: Key) -> None:
        self._under, self._over, self._occupied, self._key = under, over, occupied, key

    def draw(self, marks: Illustration, hexes: Collection[Hex], points: str) -> None:
        """Draw a ruling's marks on these hexes. Costs are in `points`."""
        if marks.seen is not None:
            self._seen(marks.seen, [place for place in hexes if place not in marks.subjects])
        self._reach(marks.reach, points)
        for subject in marks.subjects:
            self._subject(subject)
        if marks.start and marks.path:
            self._path(standing_point(marks.start), marks.path, points)
        for thread in marks.threads:
            self._thread(thread)
        for location in dict.fromkeys(marks.stand_ins):
            at = point(location.hex)
            if at not in self._occupied:
                add(self._over, "circle", cx=at.real, cy=at.imag, r=3.5, fill=PAPER, stroke=INK, stroke_width=1.8)
                if tag := floor_tag(location):
                    pill(self._over, at + 12j, tag, INK, 7, solid=False)
        if marks.proposed and marks.tone == "no":
            side = getattr(marks.proposed, "side", None)
            _cross(self._over, point(side) if side else standing_point(marks.proposed) + XY(15, -15))

    def _subject(self, subject: Hex | Hexside | Vertex) -> None:
        colour, at = TONES["open"], point(subject)
        if isinstance(subject, Hex):
            stroke(self._under, hexagon(subject, 0.96), PAPER, 4.5)
            stroke(self._under, hexagon(subject, 0.96), colour, 2.5)
            return
        reach, way = (26, heading(*map(point, ends(subject)))) if isinstance(subject, Hexside) else (8, XY(1))
        ring = add(self._under, "g", transform=placed(at, way), fill="none")
        for ink, width in ((PAPER, 3.5), (colour, 1.8)):
            add(ring, "rect", x=-reach, y=-8, width=2 * reach, height=16, rx=8, stroke=ink, stroke_width=width)

    def _path(self, start: XY, stops: Sequence[Stop], points: str) -> None:
        spots, last, visits = [start], None, defaultdict[XY, int](int)
        for stop in stops:
            spots.append(_spot(stop))
        for here, there, stop in zip(spots, spots[1:], stops, strict=False):
            turn = _shared_corner(last, stop)
            course = [here, there] if turn is None else [here, turn, there]
            covered = there in self._occupied
            badge = there + (XY(0, 23) if covered else 0) + XY(0, 13) * visits[there]
            visits[there] += 1
            if here != there:
                _arrow(self._under, course, stop.tone, 19 if covered else 7)
            if stop.tone == "no":
                _cross(self._over, badge if stop.cost is not None or here == there else turn or (here + there) / 2)
                self._key["the step that fails"] = partial(_failure_sample)
                badge += 14j
            if stop.cost is not None:
                pill(self._over, badge, _cost(stop), TONES[stop.tone])
                self._key[f"{points} spent so far"] = partial(pill, at=0, text="2", colour=TONES["yes"])
            elif stop.tone == "open":
                self._key["the path asked about"] = partial(_arrow, course=[-11, 11], tone="open", short=0)
            last = stop

    def _reach(self, stops: Sequence[Stop], points: str) -> None:
        inside = defaultdict(list)
        for stop in stops:
            if not stop.bypassing:
                inside[stop.location.hex].append(stop)
        if inside:
            area = "".join(hexagon(place, 0.94) for place in inside)
            add(
                self._under, "path", d=area, fill=TONES["yes"], fill_opacity=0.13, stroke=TONES["yes"], stroke_width=1.2
            )
            self._key[f"{points} to get there"] = partial(pill, at=0, text="2", colour=TONES["yes"])
        for place, found in inside.items():
            self._list(place, [_cost(stop) for stop in sorted(found, key=_height)], "yes")
        for stop in stops:
            if stop.bypassing:
                at = _spot(stop) + heading(point(stop.bypassing), point(stop.location.hex)) * 1.5
                pill(self._over, at, _cost(stop), TONES["yes"], 6, solid=False)
                self._key["in Bypass"] = partial(pill, at=0, text="2", colour=TONES["yes"], size=7, solid=False)
            if stop.note:
                self._key["only by Minimum Move"] = partial(pill, at=0, text="min", colour=TONES["yes"], size=7)

    def _seen(self, stops: Sequence[Stop], hexes: Collection[Hex]) -> None:
        found = defaultdict(list)
        for stop in sorted(stops, key=_height):
            found[stop.location.hex].append(stop)
        if dark := "".join(hexagon(place) for place in hexes if place not in found):
            add(self._under, "path", d=dark, fill=INK, fill_opacity=0.45)
            self._key["no LOS"] = partial(swatch, fill=_SHADE)
        for place, here in found.items():
            signs = ["?" if stop.tone == "open" else f"+{stop.cost:g}" if stop.cost else "" for stop in here]
            tags = [floor_tag(stop.location) or "L0" * (len(here) > 1) for stop in here]
            texts = [f"{tag} {sign}".strip() for tag, sign in zip(tags, signs, strict=True)]
            self._list(place, [text for text in texts if text], "open" if "?" in signs else "yes")
            for sign, meaning in (("+1", "Hindrance"), ("?", "unsettled"), ("L1", "the levels in LOS")):
                if any(sign[0] in text for text in texts):
                    colour = TONES["open" if sign == "?" else "yes"]
                    self._key[meaning] = partial(pill, at=0, text=sign, colour=colour)

    def _list(self, place: Hex, texts: list[str], tone: Tone) -> None:
        """Put short texts one above another in a hex, clear of its counters."""
        at = point(place)
        if at in self._occupied and texts:
            pill(self._over, at + 24j, ", ".join(texts), TONES[tone], 7)
            return
        size = 9.5 if len(texts) == 1 else 7 if len(texts) <= _MOST_LISTED else 22 / len(texts)
        for index, text in enumerate(texts):
            pill(self._over, at - 1.55j * size * (index - (len(texts) - 1) / 2), text, TONES[tone], size)

    def _thread(self, thread: Thread) -> None:
        start, stop = point(thread.start), point(thread.stop)
        if thread.tone == "open":
            _arrow(self._under, [start, stop], "open", 19 if stop in self._occupied else 4)
            self._key["the line asked about"] = partial(_arrow, course=[-11, 11], tone="open", short=0)
            return
        cuts = [start + (stop - start) * obstacle.at for obstacle in thread.obstacles]
        if thread.tone == "yes":
            _line(self._under, line(start, stop), "yes", 1.6)
            self._key["clear LOS"] = partial(_line, path="M-10 0H10", tone="yes", width=1.6)
        else:
            _line(self._under, line(start, stop), "no", 1.6)
            self._key["blocked LOS"] = partial(_line, path="M-10 0H10", tone="no", width=1.6)
        for index, cut in enumerate(cuts):
            if all(abs(cut - earlier) > 12 for earlier in cuts[:index]):
                _cross(self._over, cut, 0.8)
                self._key["what blocks it"] = partial(_cross, at=0, scale=0.8)
        for end in (thread.start, thread.stop):
            if isinstance(end, Vertex):
                at = point(end)
                add(self._over, "circle", cx=at.real, cy=at.imag, r=2.4, fill=TONES[thread.tone], stroke=PAPER)


def _spot(stop: Stop) -> XY:
    return bypass_point(stop.location.hex, stop.bypassing) if stop.bypassing else point(stop.location.hex)


def _height(stop: Stop) -> tuple[bool, int]:
    return stop.location.part is not None, stop.location.level


def _shared_corner(last: Stop | None, stop: Stop) -> XY | None:
    """Return the point by which a path rounds the vertex between two Bypassed hexsides."""
    if last and last.bypassing and stop.bypassing and last.bypassing != stop.bypassing:
        for corner in set(ends(last.bypassing)) & set(ends(stop.bypassing)):
            return point(corner) + heading(point(corner), point(stop.location.hex)) * 5.5
    return None


def _cost(stop: Stop) -> str:
    whole, half = divmod(stop.cost or 0, 1)
    figure = f"{whole:g}".removeprefix("0" * bool(half)) + "½" if half == 0.5 else f"{stop.cost:g}"
    floor = floor_tag(stop.location)
    return " ".join(filter(None, (floor and f"{floor}:", figure, stop.note)))


def _line(parent: Element, path: str, tone: Tone, width: float) -> None:
    stroke(parent, path, PAPER, width + 1.8, stroke_opacity=0.85)
    cap = "butt" if tone == "no" else "round"
    stroke(parent, path, TONES[tone], width, stroke_dasharray=_DASHES[tone], stroke_linecap=cap)


def _arrow(parent: Element, course: Sequence[XY], tone: Tone, short: float) -> None:
    """Draw an arrow through these points, stopping short of the last."""
    way = heading(course[-2], course[-1])
    tip = course[-1] - way * min(short, abs(course[-1] - course[-2]) / 2)
    _line(parent, line(*course[:-1], tip - way * 5), tone, 2.6)
    add(
        parent,
        "path",
        d="M0 0L-8-4.5V4.5Z",
        transform=placed(tip, way),
        fill=TONES[tone],
        stroke=PAPER,
        stroke_width=0.7,
    )


def _cross(parent: Element, at: XY, scale: float = 1) -> None:
    group = add(parent, "g", transform=placed(at, scale=scale), data_mark="no")
    add(group, "circle", r=6.5, fill=TONES["no"], stroke=PAPER, stroke_width=1.2)
    stroke(group, "M-2.8-2.8L2.8 2.8M-2.8 2.8L2.8-2.8", PAPER, 1.8)


def _failure_sample(parent: Element) -> None:
    _line(parent, "M-12 0H12", "no", 2.6)
    _cross(parent, 0, 0.9)
