"""Reads `ask` and `do` lines into questions."""

from lark import Token

from pyasl.base.errors import LineError
from pyasl.base.limits import STEPS
from pyasl.language import figures, pieces, places
from pyasl.language.acting import example, read_act, read_part
from pyasl.language.naming import read_units, read_who, stem_of, unit_name
from pyasl.language.scope import Scope, number, span, spoken, text_at
from pyasl.language.syntax import Node, branch, branches, leaves, says, tokens
from pyasl.language.words import listing
from pyasl.map.lattice import Hex, Hexside, sides
from pyasl.model import questions as q
from pyasl.model import vocabulary as v
from pyasl.model.script import Ask, Dice, Roll
from pyasl.model.situation import Entries, Location

_MOST_ROLLS = 60
_ACTIONS = ("fire", "fire_oba", "demolition", "clear", "move", "advance", "act", "unruled")


def read_ask(scope: Scope, node: Node, line: str) -> Ask:
    """Return the question of an `ask` or `do` line, as yet without expectations."""
    asked = node.children[1]
    assert not isinstance(asked, Token)
    question = _question(scope, asked)
    roll = _roll(node, asked) if node.data == "do" else None
    scope.acted |= roll is not None
    return Ask(question, text_at(line, span(asked, node)), (), roll, span(node))


def _question(scope: Scope, node: Node) -> q.Question:
    if node.data == "act":
        return read_act(scope, node)
    who = [read_who(scope, each) for each in branches(node, "who")]
    groups = [read_units(scope, branches(each, "who")) for each in branches(node, "units")]
    targets = [_target(scope, each) for each in branches(node, "target")]
    targets += (
        Location(places.read_hex(scope, leaves(each, "HEX")[0]), part="wreck") for each in branches(node, "wreck")
    )
    using = next((list(tokens(each))[-1].value for each in branches(node, "using")), None)
    match node.data:
        case "setup":
            return _setup(scope, node)
        case "terrain":
            return q.Terrain(places.read_location(scope, branches(node, "location")[0]))
        case "los":
            return q.Los(who[0], who[1])
        case "los_from":
            return q.LosFrom(who[0])
        case "tem":
            target, firer = targets[0], who[0] if who else None
            if isinstance(target, q.Roadblock):
                return q.RoadblockTem(target, firer, using)
            return q.Tem(target, firer, using)
        case "wall_advantage":
            return q.WallAdvantage(places.read_side(scope, leaves(node, "SIDE")[0])[1])
        case "hull_down":
            return q.HullDown(who[0], who[1])
        case "move":
            return _move(scope, groups[0], node)
        case "moves":
            return q.Moves(groups[0])
        case "advance":
            return q.Advance(groups[0], places.read_location(scope, branches(node, "location")[0]))
        case "scale":
            return q.Scale(who[0], places.read_vertex(scope, leaves(node, "VERTEX")[0]))
        case "turn":
            counts = (number(token, "the number of hexspines", 1, 6) for token in leaves(node, "NUMBER"))
            return q.Turn(who[0], next(counts, 1), says(node, "turret"))
        case "fire":
            return q.Fire(groups[0], targets[0], using, _fire_parts(scope, node))
        case "fire_oba":
            return q.FireOba(figures.gun(next(tokens(branches(node, "figures")[0]))).calibre, targets[0])
        case "first_fire":
            return q.FirstFire(groups[0], _move(scope, groups[1], node))
        case "demolition":
            return q.Demolition(next(tokens(node)).value, who[0], targets[0])
        case "clear":
            return q.Clear(targets[0], groups[0], _across(scope, branch(node, "across"), targets[0]))
        case "ways_to_remove":
            return q.WaysToRemove(targets[0])
        case "ways_to_kill":
            return q.WaysToKill(unit_name(scope, leaves(node, "NAME")[0]))
        case "route":
            return q.Route(who[0], _goal(scope, branches(node, "goal")[0]))
        case "seal":
            origin, destination = (_goal(scope, goal) for goal in branches(node, "goal"))
            count = number(leaves(node, "NUMBER")[0], "the number of roadblocks", 1, 99)
            return q.Seal(origin, destination, leaves(node, "UNIT_KIND")[0].value, count)
    return _unread(leaves(node, "LENIENT_VERB")[0].value)


def _unread(verb: str) -> q.Unruled:
    return q.Unruled(verb, f"its words are not understood; {example(verb)}")


def _fire_parts(scope: Scope, node: Node) -> Entries:
    """Return a shot's targets and weapons after the first of each, and its manners."""
    return (
        *(("at", read_part(scope, each, "at")) for each in branches(node, "who")),
        *(("using", list(tokens(each))[-1].value) for each in branches(node, "using")[1:]),
        *(("manner", token.value) for token in leaves(node, "MANNER")),
    )


def _roll(node: Node, asked: Node) -> Roll:
    if asked.data not in _ACTIONS:
        message = "'do' carries out an action, such as a move, fire or Clearance"
        raise LineError(span(node.children[0]), message, "write 'ask' for this question.")
    for verb in leaves(asked, "VERB"):
        if not v.ENTRIES["verbs"][verb.value].get("do", True):
            raise LineError(span(node.children[0]), f"'{spoken(verb)}' is not an action", example(verb.value))
    roll = branch(node, "roll")
    if roll is None:
        return Roll()
    rolled = branches(roll, "figures", "die")
    if len(rolled) > _MOST_ROLLS:
        raise LineError(span(rolled[_MOST_ROLLS]), f"an action can have at most {_MOST_ROLLS} rolls")
    return Roll(tuple(map(_dice, rolled)))


def _dice(node: Node) -> Dice:
    if node.data == "die":
        return Dice(number(leaves(node, "NUMBER")[0], "the roll of one die", 1, 6), single=True)
    return figures.dice(next(tokens(node)))


def _setup(scope: Scope, node: Node) -> q.Setup:
    during_play = says(node, "during play")
    if counter := branch(node, "counter"):
        first, *others = pieces.read_counters(scope, counter)
        if others:
            second = branches(counter, "location", "on_side")[1]
            raise LineError(span(second), "'ask setup' takes one counter", "ask about each on its own line.")
        return q.Setup(first, during_play)
    return q.Setup(pieces.read_unit(scope, branches(branch(node, "named") or node, "unit")[0], ""), during_play)


def _target(scope: Scope, node: Node) -> q.Target:
    who = branch(node, "who")
    return read_who(scope, who) if who else q.Roadblock(*places.read_side(scope, leaves(node, "SIDE")[0]))


def _across(scope: Scope, node: Node | None, target: q.Target) -> tuple[Hexside, ...]:
    if node is None:
        return ()
    if not isinstance(target, Location):
        raise LineError(span(node), "'across' is for clearing the rubble or mines of a Location", "remove it.")
    named = tuple(places.read_own_side(scope, token, target.hex) for token in leaves(node, "SIDE"))
    if len(named) != 2 or named[0] == named[1]:
        raise LineError(span(node), "a trail break crosses two different hexsides", places.touching(scope, target.hex))
    return named


def _goal(scope: Scope, node: Node) -> Location | str:
    location = branch(node, "location")
    return places.read_location(scope, location) if location else str(leaves(node, "COMPASS")[0].value)


def _move(scope: Scope, units: tuple[q.Who, ...], node: Node) -> q.Move:
    nodes = branches(branches(node, "path")[0], "step")
    if len(nodes) > STEPS:
        raise LineError(span(nodes[STEPS]), f"a path can have at most {STEPS} steps", "ask about it in parts.")
    here = units[0]
    if isinstance(here, str):
        here = scope.units[stem_of(scope, here) or here.casefold()].location
    steps = []
    for step in nodes:
        location = branch(step, "location")
        here = places.read_location(scope, location, in_list=True) if location else places.inside(scope, here)
        bypassed = leaves(step, "SIDE")
        if bypassed and here != Location(here.hex):
            hint = f"write '{places.name(scope, here.hex)} bypassing {bypassed[0].upper()}'."
            raise LineError(span(step), "a Bypass is made on the ground", hint)
        along = _bypassed(scope, here.hex, bypassed)
        manners = tuple(dict.fromkeys(token.value for token in leaves(step, "STEP_MANNER")))
        steps.append(q.Step(here, span(step), along, says(step, "in reverse"), says(step, "at terrain cost"), manners))
    return q.Move(units, tuple(steps), next((places.read_hex(scope, each) for each in leaves(node, "HEX")), None))


def _bypassed(scope: Scope, own: Hex, named: list[Token]) -> tuple[Hexside, ...]:
    """Return the hexsides of a Bypass, which go round the hex one way."""
    found: list[Hexside] = []
    for token in named:
        side = places.read_own_side(scope, token, own)
        if side in found:
            raise LineError(span(token), f"{token.upper()} is bypassed twice", "name each hexside once, in order.")
        if found:
            ring = sides(own)
            last = ring.index(found[-1])
            onward = [each for each in (ring[last - 1], ring[(last + 1) % 6]) if each not in found]
            if side not in onward:
                choices = listing([places.side_name(scope, own, each) for each in onward], "or")
                message = f"{token.upper()} does not follow on from {places.side_name(scope, own, found[-1])}"
                raise LineError(span(token), message, f"name every hexside in order. The next is {choices}.")
        found.append(side)
    return tuple(found)
