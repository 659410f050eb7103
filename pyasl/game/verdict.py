"""Line one of a ruling: the answer, with its reason or its deciding clauses, so that it can be quoted alone."""

import re
from collections.abc import Iterable, Sequence

from pyasl.model.ruling import Reason, leading, spoken, walk

_MOST_CITED = 2
_FIRST_STOP = re.compile(r"\.(?= |$)")
# The game's terms that keep their capital in the middle of a sentence. So does any that has a second capital.
_TERM = re.compile(
    r"[A-Z]\S*[A-Z0-9]|(?!(?:An?|The|No|Only|In|At|With|On|By|From|Each|Against|Entering|Crossing|That|This|Its) )"
    r"[A-Z]\w+ [A-Z][a-z]|(Infantry|Cavalry|Bypass|Clearance|Canister|Riders|Passengers|Personnel|Mud|Labor|Kindling|"
    r"Interdiction|Ambush|Recovery|Crest|Scaling|Climbing|Russians?|Germans?|Hungarians|Ethiopians|Finns|Japanese|"
    r"Italians|Americans?|British|French|Known|Heat of|Case)\b"
)


def rules_among(reasons: Iterable[Reason]) -> list[Reason]:
    """Return those of the reasons that a clause or an interpretation gives."""
    return [each for each in reasons if each.kind in ("clause", "interpretation")]


def cited(reasons: Iterable[Reason]) -> str:
    """Return a sentence for each reason, with its source in brackets."""
    return " ".join(with_sources(each.text, [each.source] if each.source else []) for each in reasons)


def with_sources(text: str, sources: Iterable[str]) -> str:
    """Return a text with these sources in brackets at the end of its first sentence."""
    if not (names := ", ".join(dict.fromkeys(sources))):
        return text
    stop = _FIRST_STOP.search(text)
    end = stop.start() if stop else len(text)
    if text[:end].endswith("%)"):
        return f"{text[: end - 1]}; {names}){text[end:]}"
    return f"{text[:end]} ({names}){text[end:]}"


def with_clauses(verdict: str, *proofs: Sequence[Reason]) -> str:
    """Return a verdict that cites the deciding clauses of the first of these proofs to have any."""
    return with_sources(verdict, _deciding(proofs))


def with_limit(verdict: str, spending: Sequence[Reason], limit: Sequence[Reason]) -> str:
    """Return a verdict that cites the clauses for what is spent, and then the one for how much may be."""
    return with_sources(verdict, [*_deciding([spending]), *_deciding([limit])[:1]])


def with_reason(refusal: str, proof: Sequence[Reason]) -> str:
    """Return a refusal as one sentence, with the ban that decides it. An exception comes before a general rule."""
    if not (bans := rules_among(leading(proof)) or rules_among(proof)):
        return refusal
    ban = min(bans, key=lambda each: not each.overrides)
    return f"{refusal.removesuffix('.')}: {_FIRST_STOP.split(continued(ban))[0]} ({ban.source})."


def continued(step: Reason) -> str:
    """Return a step's text as it goes on after a colon."""
    return step.text if step.opens_with_name or _TERM.match(step.text) else step.text[:1].lower() + step.text[1:]


def _deciding(proofs: Sequence[Sequence[Reason]]) -> list[str]:
    """Return the sources of the steps tagged as deciding; or else of the last that tell, or the last of all."""
    marked = [[each for each in walk(proof) if each.weight == "decides"] for proof in proofs]
    for steps in (*marked, *(rules_among(leading(proof)) or spoken(proof) for proof in proofs)):
        rules = sorted(rules_among(steps), key=lambda each: (each.kind != "clause", not each.overrides))
        if clauses := [each for each in rules if each.kind == "clause"] or rules:
            return [*dict.fromkeys(str(each.source) for each in clauses)][:_MOST_CITED]
    return []
