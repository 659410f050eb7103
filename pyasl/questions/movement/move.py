"""ask and do move: is this path legal, and what does each step cost?"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import inf
from typing import Any, NamedTuple

from pyasl.asp.solver import World
from pyasl.asp.wording import listed, points
from pyasl.game import encounters, paths
from pyasl.game.act import Branch, Item
from pyasl.game.decision import Decision, Doubt, Finding
from pyasl.game.deed import Deed, carry_out
from pyasl.game.facts.movers import Leg, Movers, Route, action_name, hex_of, place_name
from pyasl.game.paths import Graph, Link, State, Trail, cheapest
from pyasl.game.scene import Mistake, Scene
from pyasl.game.verdict import rules_among, with_sources
from pyasl.map.lattice import distance, neighbors
from pyasl.model.questions import Move, Step
from pyasl.model.ruling import Outcome, Stage, leading
from pyasl.model.script import Roll
from pyasl.model.situation import Location, Unit
from pyasl.model.terms import Fact, Term, atom, compound, decode, encode
from pyasl.questions.movement import travel
from pyasl.questions.movement.course import course_facts

_GOALS = (*paths.GOALS, "suits/2", "no_way/1", "due/6", "pause/2", "sole_way/6", "by_road/6", "short_by/2")
_FAR_SHORT = 5  # half points: see short_by/2

Progress = tuple[State, int]  # with the number of legs completed


class _Refusal(NamedTuple):
    """As much of an illegal path as can be followed."""

    legs: tuple[Leg, ...]


def check(scene: Scene, question: Move) -> None:
    """Raise Mistake if the path starts elsewhere, skips a hex, or stays where it is."""
    unit = Movers(scene, question.units).units[0]
    if question.start not in (None, unit.location.hex):
        message = f"{unit.name} is in {scene.say(unit.location)}, not {scene.say(question.start)}"
        raise Mistake(message, "a move starts where the unit is, so leave out 'from'.")
    last, in_bypass = unit.location, unit.bypassing is not None
    for step in question.steps:
        here, there = scene.say(last.hex), scene.say(step.location.hex)
        if distance(last.hex, step.location.hex) > 1:
            around = listed(scene.say(place) for place in sorted(neighbors(last.hex)) if place in scene.map)
            hint = f"list every hex of the path, or use `ask moves` to find one. {here} touches {around}."
            raise Mistake(f"{here} and {there} do not touch", hint, step.span)
        if step.location == last and not in_bypass and not step.bypassing:
            raise Mistake(
                f"the path is already in {scene.say(last)}", "leave out the hex that it starts from.", step.span
            )
        last, in_bypass = step.location, bool(step.bypassing)


def rule(scene: Scene, question: Move) -> Decision:
    """Return the cost of each step, or the first step that fails and every clause that forbids it."""
    decision = follow(scene, question, must_stop=True)

    def told(outcome: encounters.Ruled) -> encounters.Ruled:
        return _met(scene, question, outcome).told(outcome) if outcome.status == "ruled" else outcome

    return replace(told(decision), outcomes=tuple(map(told, decision.outcomes)))


def follow(scene: Scene, question: Move, must_stop: bool) -> Decision:
    """Return the ruling on a path, which need not be a whole move. If it is legal, the result is its Route."""
    movers = Movers(scene, question.units)
    places, facts = _path(movers, question)
    facts += course_facts(scene, question.units, places)
    return scene.decide(facts, _GOALS, lambda world: _Walk(scene, movers, places, world).finding(must_stop))


def do(scene: Scene, question: Move, roll: Roll, line: int) -> Decision:
    """Return the ruling on the move, with what it meets and the situation that it leaves."""
    movers = Movers(scene, question.units)
    places, facts = _path(movers, question)
    facts += course_facts(scene, question.units, places)
    terms = [*map(scene.term, movers.units)]
    parts = [("declines", step.location) for step in question.steps if step.terrain_cost]
    deed = Deed("move", terms, [*parts, *(("to", step.location) for step in question.steps)], f"move {movers.name}")

    def first(opening: Decision) -> Item | None:
        route = opening.result
        assert isinstance(route, Route | _Refusal)
        if isinstance(route, Route):
            more: list[Fact] = [("minimum_move",)] * route.minimum
        elif stop := _hidden_stop(scene, question, opening):
            more = [("stopped_short", places[stop])]
        else:
            return None
        return Item("move", facts=[*facts, *travel.route_facts(route.legs), *more], asks=scene.asks)

    def close(group: Sequence[Branch]) -> tuple[str, dict[str, Any]]:
        opening, outcomes = group[0].opening, dict(group[0].outcomes)
        fields: dict[str, Any] = {} if compound("item", "reveals") in outcomes else {"reveals": []}
        if not isinstance(opening.result, Route):
            return opening.verdict, fields | {"success": False}
        later, went = Scene(group[0].situation, scene.rules, "move"), outcomes.get("success") != "no"
        unit = later.piece(terms[0])
        assert isinstance(unit, Unit)
        fields["ends"] = ends = travel.position_name(later, unit)
        met = _met(scene, question, replace(opening, answer={**opening.answer, "success": went, "ends": ends}))
        if went:
            verdict = f"SUCCESS: {movers.name} {'move' + 's' * (len(terms) == 1)} to {ends} {opening.result.price}."
        else:
            verb, space, rest = scene.say(outcomes.get("stop", "stops")).partition(" ")
            verb = verb if len(terms) == 1 else "are" if verb == "is" else verb.removesuffix("s")
            verdict = f"NO SUCCESS: {movers.name} {verb}{space}{rest} in {ends}."
        return verdict + met.drawn("draws"), fields | {"attacks": met.attacks}

    def read(world: World) -> Finding | Doubt:
        return _Walk(scene, movers, places, world).finding(must_stop=True)

    worlds = scene.solve([*facts, ("declared", "move")], _GOALS)
    return carry_out(scene, deed, roll, line, worlds, read, first, close)


def _met(scene: Scene, question: Move, outcome: Outcome) -> encounters.Met:
    """Return what a move meets. One that is refused meets nothing, unless something hidden is what stops it."""
    movers = Movers(scene, question.units)
    places, facts = _path(movers, question)
    if outcome.answer["legal"]:
        if outcome.answer.get("success") is False:
            ends, names = f"{outcome.answer['ends']} ", [place_name(scene, place) for place in places]
            places = places[: next((at for at, name in enumerate(names, 1) if ends.startswith(f"{name} ")), None)]
        declined = [("declines", fact[1]) for fact in facts if fact[0] == "leg" and fact[-1] == "terrain"]
        route = getattr(outcome, "result", None)
        links = travel.route_facts(route.legs) if isinstance(route, Route) else ()
        return encounters.on_path(scene, movers, places, [*declined, *(each for each in links if each[0] == "route")])
    if stop := _hidden_stop(scene, question, outcome):
        return encounters.on_path(scene, movers, places[:stop], [("halted_at", places[stop])])
    return encounters.Met()


def _hidden_stop(scene: Scene, question: Move, refusal: Outcome) -> int | None:
    """Return the number of the Place at which a path fails, if it would be legal but for what is hidden."""
    movers = Movers(scene, question.units)
    in_sight = encounters.unhidden(scene.situation, movers.units)
    if in_sight == scene.situation:
        return None
    otherwise = follow(Scene(in_sight, scene.rules, "move"), question, must_stop=True)
    if not any(each.answer.get("legal") for each in otherwise.outcomes or (otherwise,)):
        return None
    return [place_name(scene, place) for place in _path(movers, question)[0]].index(refusal.answer["fails_at"], 1)


def _path(movers: Movers, question: Move) -> tuple[list[Term], list[Fact]]:
    """Return the Places of a path, from its start, and its facts."""
    first = movers.units[0]
    legs = [(place, step) for step in question.steps for place in _places(step)]
    places = [compound("bypass", first.location.hex, first.bypassing) if first.bypassing else first.location]
    places += (place for place, _ in legs)
    facts: list[Fact] = movers.facts({hex_of(place) for place in places}, ())
    for number, (place, step) in enumerate(legs, 1):
        gear, rate = "reverse" if step.reverse else "forward", "terrain" if step.terrain_cost else "any"
        facts.append(("leg", number, place, gear, rate))
        facts += (("leg_manner", number, manner) for manner in step.manners)
    facts += (("tried", *pair) for pair in (*pairwise(places), *zip(places, places, strict=True)))
    facts += movers.onlookers({hex_of(place) for place in places})
    facts += (("named", step.location) for step in question.steps)
    return places, facts


def _places(step: Step) -> list[Term]:
    return [compound("bypass", step.location.hex, side) for side in step.bypassing] or [step.location]


class _Walk:
    """The player's path, followed through one world's graph."""

    def __init__(self, scene: Scene, movers: Movers, places: list[Term], world: World) -> None:
        self._scene, self._movers, self._places = scene, movers, places
        self._printed = [encode(place) for place in places]
        self._last = len(places) - 1
        self._graph = Graph().add(world)
        self._suits = {(int(number), how) for number, how in world.raw("suits")}
        self._due = {Link(*fields): int(cost) for *fields, cost in world.raw("due")}
        self._pauses = {place: int(reserve) for place, reserve in world.raw("pause")}
        self._resorts = {Link(*fields): int(cost) for *fields, cost in world.raw("sole_way")}
        self._by_road = {(int(number), Link(*fields)) for number, *fields in world.raw("by_road")}
        self._prover = scene.prover(world)

    def finding(self, must_stop: bool) -> Finding | Doubt:
        """Return the cheapest way to follow the path within some plan, or else why there is none."""
        graph = self._graph
        within = {plan: self._furthest(plan, allowance) for plan, allowance in graph.plans.items()}
        plan = min(within, key=lambda plan: (-within[plan][0], within[plan][1].cost, graph.plans[plan]))
        done, trail = within[plan]
        if done < self._last and self._resorts:
            return self._minimum_move(min(self._resorts, key=lambda link: (self._resorts[link], link in graph.bogs)))
        if done < self._last:
            return self._stopped(done, trail, [plan for plan in within if within[plan][0] == done])
        reserve = self._pauses.get(self._printed[-1], inf)
        if must_stop and self._printed[-1] in graph.no_stop and trail.cost + reserve > graph.plans[plan]:
            end = f"cannot end its move in {place_name(self._scene, self._places[-1])}"
            return self._illegal(end, trail.links(), None, [atom("no_stop", self._places[-1])])
        spent = f"{points(trail.cost)} of {points(graph.plans[plan])} {self._movers.points}"
        grounds = [atom("plan", plan, graph.plans[plan])]
        grounds += [atom("pause", self._places[-1], reserve)] if must_stop and reserve < inf else []
        return self._legal(f"for {spent}", trail.cost, [self._edge(link) for link in trail.links()], grounds)

    def _completes(self, link: Link, leg: int) -> bool:
        return leg <= self._last and link.next == self._printed[leg] and (leg, link.how) in self._suits

    def _search(self, plan: str | None, limit: float) -> dict[Progress, Trail]:
        def onward(node: Progress) -> Iterator[tuple[Progress, Link, int]]:
            state, done = node
            for link, cost in self._graph.out(state, plan):
                if self._completes(link, done + 1):
                    yield ((link.next, link.next_pose), done + 1), link, cost
                elif link.next == link.place:
                    yield ((link.next, link.next_pose), done), link, cost

        return cheapest([(start, 0) for start in self._graph.starts if start[0] == self._printed[0]], onward, limit)

    def _furthest(self, plan: str | None, limit: float, most: float = inf) -> tuple[int, Trail]:
        """Return how many legs can be completed, up to `most`, and the cheapest way to do it."""
        found = [(done, trail) for (_, done), trail in self._search(plan, limit).items() if done <= most]
        return min(found, key=lambda each: (-each[0], each[1].cost), default=(0, Trail(0)))

    def _stopped(self, done: int, trail: Trail, plans: list[str]) -> Finding | Doubt:
        """Return why the next leg fails, after the trail that these plans can all pay for."""
        graph, leg = self._graph, done + 1
        here, there = (place_name(self._scene, self._places[index]) for index in (done, leg))
        possible, costly = self._furthest(None, inf, leg)
        if possible == leg:
            links = costly.links()
            if doubt := self._doubt(links):
                return doubt
            plan = max(
                (plan for plan in graph.plans if all(graph.serves(plan, link) for link in links)),
                key=graph.plans.__getitem__,
            )
            grounds = [atom("plan", plan, graph.plans[plan])]
            grounds += (
                link.atom("forfeits").replace("(", f"({lost},", 1) for lost, link in graph.forfeits if link in links
            )
            has = max(0, points(graph.plans[plan]))
            needs = f"{points(costly.cost)} {self._movers.points}"
            short = f"cannot reach {there}: that takes {needs}, and it can spend {has}"
            refusal = self._illegal(short, links, None, sorted(grounds), leg, reasoned=True)
            lacking = atom("short_by", plan, min(costly.cost - graph.plans[plan], _FAR_SHORT))
            return replace(refusal, grounds=[*refusal.grounds, lacking])
        states = [state for state, reached in self._search(None, inf) if reached == done]
        refused = [link for state in states for link in graph.refused.get(state, ())]
        blocking = [link for link in refused if self._completes(link, leg)]
        grounds = [link.atom("refused") for link in blocking] or [atom("no_way", leg)]
        entering = all(isinstance(self._places[index], Location) for index in (done, leg))
        why = f"cannot enter {there}" if entering else f"cannot move from {here} to {there}"
        plan = max(plans, key=graph.plans.__getitem__)
        if blocking and trail.cost + min(self._due.get(link, 0) for link in blocking) > max(graph.plans[plan], 0):
            why += f", and would not have the {self._movers.points} for it"
            grounds.append(atom("plan", plan, graph.plans[plan]))
        return self._illegal(why, trail.links(), there, grounds, leg)

    def _minimum_move(self, link: Link) -> Finding | Doubt:
        cost = self._graph.last_resorts[link]
        how = f"only as a Minimum Move, at {points(cost)} {self._movers.points}"
        return self._legal(how, cost, [(link, cost, link.atom("last_resort", cost))], [], minimum=True)

    def _legal(
        self, how: str, cost: int, edges: list[tuple[Link, int, str]], grounds: list[str], minimum: bool = False
    ) -> Finding | Doubt:
        links = [link for link, _, _ in edges]
        bog = any(link in self._graph.bogs for link in links)
        answer: dict[str, Any] = {
            "legal": True,
            "cost": points(cost),
            "bog": bog,
            "attacks": [],
            "minimum_move": minimum,
        }
        end = place_name(self._scene, self._places[-1])
        verdict = f"LEGAL: {self._movers.name} can move to {end} {how}{', with a Bog Check' if bog else ''}."
        proofs = [*(proof for _, _, proof in edges), *grounds]
        route = Route(tuple(self._legs(edges)), minimum, how)
        answer["steps"], entered = self._steps(edges), [edge for edge in edges if edge[0].next != edge[0].place]
        deciding = [proof for _, _, proof in sorted(entered or edges, key=lambda edge: -edge[1])]
        finding = Finding(
            verdict, answer, proofs, route, (), deciding[:1], stages=self._stages(edges), limit=grounds[:1]
        )
        return self._doubt(links) or finding

    def _legs(self, edges: list[tuple[Link, int, str]]) -> Iterator[Leg]:
        number = 0
        for link, cost, _ in edges:
            number += link.next != link.place
            yield Leg(link, cost, (number, link) in self._by_road)

    def _illegal(
        self,
        why: str,
        links: list[Link],
        failed: str | None,
        grounds: list[str],
        leg: int = 0,
        *,
        reasoned: bool = False,
    ) -> Finding:
        """Return the refusal, with the steps up to it. `failed` names a step that is forbidden outright."""
        edges = [self._edge(link) for link in links if link not in self._graph.risky]
        steps, deciding = self._steps(edges), grounds
        if failed:
            steps.append({"action": failed, "cost": None, "bog": False, "clauses": self._clauses(grounds)})
        elif leg:
            grounds = [*(proof for _, _, proof in edges), *grounds]
        answer = {"legal": False, "fails_at": place_name(self._scene, self._places[leg or -1]), "steps": steps}
        verdict, refusal = f"ILLEGAL: {self._movers.name} {why}.", _Refusal(tuple(self._legs(edges)))
        # The steps before a forbidden one decide nothing.
        stages = [Stage("Steps", "", "", field="steps")] if failed else self._stages(edges)
        return Finding(verdict, answer, grounds, refusal, (), deciding, reasoned, stages)

    def _stages(self, edges: list[tuple[Link, int, str]]) -> list[Stage]:
        """Return each step with its reasons. One whose reasons have all been given cites them."""
        stages, given = [], set[tuple[str, str]]()
        for link, cost, proof in edges:
            reasons, text = self._prover.reasons([proof]), action_name(self._scene, link)
            text += ", with a Bog Check" * (link in self._graph.bogs)
            rules = {(str(each.source), each.text): None for each in rules_among(leading(reasons))}
            text = with_sources(f"{text}.", [source for source, _ in rules]) if rules.keys() <= given else f"{text}:"
            given |= rules.keys()
            if cost or link.next != link.place:
                stages.append(Stage("Steps", f"{points(cost)} {self._movers.points}", text, reasons, field="steps"))
        return stages

    def _doubt(self, links: list[Link]) -> Doubt | None:
        steps = [decode(self._graph.risky[link]) for link in links if link in self._graph.risky]
        return Doubt(steps) if steps else None

    def _edge(self, link: Link) -> tuple[Link, int, str]:
        cost = self._graph.costs[link]
        return link, cost, link.atom("edge", cost)

    def _steps(self, edges: list[tuple[Link, int, str]]) -> list[dict[str, Any]]:
        return [
            {
                "action": action_name(self._scene, link),
                "cost": points(cost),
                "bog": link in self._graph.bogs,
                "clauses": self._clauses([proof]),
            }
            for link, cost, proof in edges
            if cost or link.next != link.place
        ]

    def _clauses(self, atoms: list[str]) -> list[str]:
        return list(Outcome(status="ruled", verdict="", proof=self._prover.reasons(atoms)).clauses)
