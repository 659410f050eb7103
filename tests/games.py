"""Saved games made up for tests, in VASL's format."""

import io
import zipfile

from pyasl.map.lattice import centre
from pyasl.map.names import parse_hex

MODULE = "<data><name>VASL</name></data>"


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def packed(text, module=MODULE):
    scrambled = bytes(byte ^ 0x5A for byte in (text if isinstance(text, bytes) else text.encode()))
    return zipped({"savedGame": "!VCSK5a" + scrambled.hex(), "moduledata": module})


def piece(name, *traits):
    """Return a piece: its name, and the type and state of each trait from the outside in."""
    return [*traits, (f"piece;K;D;;{name}", "null;0;0;1")]


def unit(name, nation="ge", *traits, concealed="null"):
    return piece(name, (f"conceal;C;qmark;{nation};;", f"{concealed};"), *traits)


def layer(names, level=1):
    return ("emb2" + ";" * 16 + ",".join(" " for _ in names.split(",")) + f";{names}", str(level))


def turned(steps, of=6):
    return (f"rotate;{of}", str(steps))


def hidden(password):
    return ("hide;72,130", password)


def question_mark(nation, password):
    return piece("?", (f"concealment;{password};{nation}", ""))


def vehicle(name, steps, wrecks="Taw"):
    wreck = (f"replace;Wreck;70,130;ListWidget:{wrecks}/PieceSlot:Wreck", "")
    return unit(name, "ge", turned(steps), layer("+ vca3"), wreck)


def at(name):
    """Return the pixel at the centre of a hex of the first board."""
    x, y = centre(parse_hex(name))
    return round(400 + 18.75 * x), round(400 + 32.25 * y)


def _chain(parts):
    head, *rest = parts
    return head + "\t" + _chain(rest).replace("\t", "\\\t") if rest else head


def commands(stacks=(), boards="bd\t0\t0\t04\tVER\t6.0\t"):
    """Return a game's text. Each stack is a hex or a pixel, then its pieces from the bottom up."""
    found = []
    for number, (place, *pieces) in enumerate(stacks):
        x, y = at(place) if isinstance(place, str) else place
        names = [f"{number}.{index}" for index in range(len(pieces))]
        for name, traits in zip(names, pieces, strict=True):
            kind, state = (_chain(parts).replace("/", "\\/") for parts in zip(*traits, strict=True))
            found.append(f"+/{name}/{kind}/{state}")
        found.append(f"+/{number}/stack/Main Map;{x};{y};{';'.join(names)}")
    return "\x1b".join(["begin_save", "\\\x1b".join(found), boards, "end_save"])


def game(*stacks, **boards):
    return packed(commands(stacks, **boards))
