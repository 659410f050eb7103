"""The silhouettes on counters. Each lies round the origin, within about 22 by 13."""

from xml.etree.ElementTree import Element

from pyasl.model.situation import Piece, Unit
from pyasl.model.vocabulary import ORDNANCE, VEHICLES
from pyasl.render.picture.key import in_words
from pyasl.render.picture.pieces import direction, turret_direction
from pyasl.render.picture.svg import INK, PAPER, add, lettering, placed, stroke

_MAN = "m-1.5-4.6a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0m-.6 1.9h4.2v4.2l1 4.5h-1.7l-1.4-3.8l-1.4 3.8h-1.7l1-4.5z"
_RIFLE = "m-2.6 1.2l6.8-4.4l.5.8l-6.8 4.4z"
_POINTING = "m1.5-2.7l5-1.6l.4 1.3l-5 1.8z"
_KNEELING = "m-1.5-2.2a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0m-.6 1.9h4.2v2.5h2v3.8h-1.6v-2.2h-2v2.2h-4.6v-1.5h2z"
_HULL = "M-8-5H8V-3H-8ZM-8 3H8V5H-8ZM-7-2.5H7V2.5H-7Z"
_WHEELS = "M-6-5h3v1.5h-3zM3-5h3v1.5H3zM-6 3.5h3V5h-3zM3 3.5h3V5H3z"
_HORSE = "M-6-1H3L5-5L8-3L6-2L5 1V5H3.5V2H-4.5V5H-6Z"
_CYCLE = "M-8 2a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2 2a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-5-2H2L1-5H3L5.5 1H-3Z"
_PLANE = "M-8-3H-6.5L-5-1H0L-1-7H1.5L4-1H8V1H4L1.5 7H-1L0 1H-5L-6.5 3H-8Z"
_CLOUD = "M-7 5a3.5 3.5 0 0 1 0-7a5 5 0 0 1 9-1a4 4 0 1 1 4 8z"
_FIRE = "M0 6C-7 6-6 0-3-3L-2 0C-1-3-1-5 1-7C2-3 6-1 5 3C4.5 5 2 6 0 6Z"
_BURST = "M0-7L1.7-3L6-5L4-1L8 1L3.5 2L4 6.5L0 3.5L-4 6.5L-3.5 2L-8 1L-4-1L-6-5L-1.7-3Z"


def _men(*places: float, holding: str = _RIFLE) -> tuple[str, str]:
    return "".join(f"M{x} 0{_MAN}" for x in places), "".join(f"M{x} 0{holding}" for x in places)


# Vehicles and Guns are seen from above, pointing east.
_UNITS = {
    "squad": _men(-8, 0, 8),
    "half_squad": _men(-4, 4),
    "crew": (f"M-4.5 0{_KNEELING}M4 0{_KNEELING}",),
    "leader": _men(0, holding=_POINTING),
    "commissar": _men(0, holding=_POINTING),
    "hero": _men(0),
    "sniper": (f"M0 0{_KNEELING}", "M0-.3H9V.6H0Z"),
    "cavalry": (_HORSE, "M-2-6H.5V-1H-2Z"),
    "horse": (_HORSE,),
    "tank": (_HULL,),
    "bulldozer": (_HULL, "M9-6H10.5V6H9Z"),
    "halftrack": ("M-8-5H1V5H-8ZM1-3H8V3H1ZM3-5h3v1.5H3zM3 3.5h3V5H3z",),
    "armored_car": (_WHEELS, "M-8-3H6L8 0L6 3H-8Z"),
    "truck": (_WHEELS, "M-8-3.5H2V3.5H-8ZM3-3H8V3H3Z"),
    "wagon": (_WHEELS, "M-8-3H7V3H-8ZM7-.5H11V.5H7Z"),
    "gun": ("M-2-.9H10V.9H-2ZM0-5H1.5V5H0Z", "M-1 0L-8-4L-8.5-3L-3 0L-8.5 3L-8 4Z"),
    "mortar": ("M-5-3.5H-1V3.5H-5ZM-1-1.2H7V1.2H-1Z",),
    "motorcycle": (_CYCLE,),
    "bicycle": (_CYCLE,),
    "boat": ("M-9-3.5H3Q8-3 10 0Q8 3 3 3.5H-9Z",),
    "aircraft": (_PLANE,),
    "glider": (_PLANE,),
}
_TURNING = frozenset((*VEHICLES.values(), *ORDNANCE.values()))


def draw_figure(parent: Element, piece: Piece) -> None:
    """Draw what a piece is."""
    if isinstance(piece, Unit):
        _unit(parent, piece)
    else:
        _counter(parent, piece.kind)


def _unit(parent: Element, unit: Unit) -> None:
    if unit.kind not in _UNITS:
        lettering(parent, 0, in_words(unit.kind), 7, 30)
        return
    way = (direction(unit) if unit.kind in _TURNING else None) or 1
    turreted = unit.kind in ("tank", "armored_car")
    body = add(parent, "g", transform=placed(0, way, 0.85 if unit.kind in _TURNING else 1))
    for path in _UNITS[unit.kind]:
        add(body, "path", d=path, fill="#55554f" if turreted else INK)
    if turreted:
        turret = add(parent, "g", transform=placed(0, turret_direction(unit) or way, 0.85), data_turret="")
        outline = "M2.9-1H11.5V1H2.9A3.1 3.1 0 1 1 2.9-1Z"
        add(turret, "path", d=outline, stroke=PAPER, stroke_width=1.2, paint_order="stroke")


def _counter(parent: Element, kind: str) -> None:
    words = set(kind.split("_"))
    if "mines" in words:
        stroke(parent, "M-6 0H6M0-6V6M-4.2-4.2L4.2 4.2M-4.2 4.2L4.2-4.2", INK, 1.1)
        add(parent, "circle", r=3.8, fill=PAPER if "dummy" in words else INK, stroke=INK)
    elif words & {"pillbox", "blockhouse", "bunker"}:
        add(parent, "path", d="M-10 5V-1L-6-5H6L10-1V5Z", fill="#a9adb3", stroke=INK)
        stroke(parent, "M-5 0H5", INK, 2.2)
    elif words & {"smoke", "wp"}:
        add(parent, "path", d=_CLOUD, fill="#dcdcdc", stroke=INK, stroke_width=0.7)
    elif words & {"blaze", "flame", "burning"}:
        add(parent, "path", d=_FIRE, fill="#e8630a", stroke=INK, stroke_width=0.6)
    elif "wreck" in words:
        add(parent, "path", d=_HULL, fill="#8a8a8a")
        stroke(parent, "M-6-5L6 5M-6 5L6-5", INK, 1.4)
    elif "wire" in words:
        stroke(parent, "M-11 2H11M-9-1l4 6m0-6l-4 6M-2-1l4 6m0-6l-4 6M5-1l4 6m0-6l-4 6", INK, 0.9)
    elif words & {"foxhole", "trench", "sangar", "ditch"}:
        add(parent, "ellipse", cy=2, rx=8, ry=4.5, fill="#6f4a22", stroke="#c9a070", stroke_width=2.5)
    elif words & {"acquisition", "sr"}:
        stroke(parent, "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M-7 0H-2M2 0H7M0-7V-2M0 2V7", INK, 1.1)
    elif words & {"residual", "ffe", "barrage", "starshell", "gunflash", "flare", "illuminating"}:
        add(parent, "path", d=_BURST, fill="#f0b429", stroke=INK, stroke_width=0.6)
    elif "horses" in words:
        add(parent, "path", d=_HORSE)
