"""Write docs/findings.md from a check of the literal clauses, and the judgements in errata.toml.

A finding with no judgement goes on the page too, and the script then fails with a table to fill in. After that,
--replay is enough.
"""

import argparse
import difflib
import re
import sys
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pyasl.asp.rulebase import rule_base
from pyasl.asp.wording import listed
from pyasl.checker.checking import check
from pyasl.checker.witness import replay
from pyasl.referee.ruling import Ruling

ERRATA = Path(__file__).resolve().with_name("errata.toml")
PAGE = ERRATA.parent.parent / "docs" / "findings.md"
READ = "Read: "
FAULTS = {"rulebook": "the rulebook's", "disputed": "disputed", "encoding": "ours"}
AN_HOUR = 3600
OPENING = """\
# Findings

Where the rulebook disagrees with itself or says nothing, put as questions for its publisher.
`pyasl check --no-interpretations` finds them by [search](questions.md#checking). `pyasl run --no-interpretations` shows
each on its witness, and `pyasl run` gives the ruling that we take.

A fault is ours if the rulebook settles it, by an exception or by its rule that the later clause wins (E.2), and says
nothing against the result. It is disputed if two readings differed on that. These judgements are model-labelled. They
rest on version 3 of the rulebook, the classic B29 and R5, and version 34 of the Q&A compilation; our copy of B29.2 and
B29.3 flags older answers that we do not have.
`python scripts/findings.py` writes this page from `scripts/errata.toml`, and with `--replay` skips the search."""


@dataclass(frozen=True)
class Judgement:
    """One table of errata.toml, which explains the fields."""

    fault: str
    says: str
    answered: str = ""
    witness: str = ""
    takes: Sequence[str] = ()


@dataclass(frozen=True)
class Found:
    """What the search says of a finding, and the page keeps."""

    summary: str
    witness: str


def judgements(text: str) -> dict[str, Judgement]:
    """Return the judgements by heading, less any that is not filled in."""
    judged = {heading: Judgement(**table) for heading, table in tomllib.loads(text).items()}
    return {heading: each for heading, each in judged.items() if each.fault in FAULTS and each.says}


def searched() -> dict[str, Found]:
    """Return the findings of the whole search, by heading."""
    report = check(rules=rule_base(interpretations=False), seconds=AN_HOUR)
    for clash in report.searched.unconfirmed:
        print(f"in no ruling, so left off the page: {clash}", file=sys.stderr)
    if not report.searched.complete:
        sys.exit("the search did not finish")
    found = {}
    for each in report.findings:
        topic = each.about[0].replace("_", " ") if each.about else ""
        found[f"{each.kind.capitalize()}: {listed(each.clauses) or topic}"] = Found(each.summary, each.witness or "")
    return found


def recorded(page: str) -> dict[str, Found]:
    """Return the findings that a page has sections for, by heading."""
    found = {}
    for heading, summary, rest in re.findall(r"^## (\w+: [^\n]*)\n\n([^\n]*)(.*?)(?=^## |\Z)", page, re.M | re.S):
        witness = re.search(r"```asl\n(.*?)```", rest, re.S)
        found[heading] = Found(summary, witness[1] if witness else "")
    return found


def shown(heading: str, witness: str) -> list[str] | None:
    """Return what the clauses of a conflict say on a witness, [] for any other fault that it shows, or else None."""
    ruling = replay(witness, rule_base(interpretations=False)) if witness else None
    kind, _, names = heading.partition(": ")
    if not ruling:
        return None
    if kind != "Conflict":
        return [] if ruling.status == "not covered" or (kind == "Dead" and ruling.answer.get("odds") == "0") else None
    clauses = set(re.split(", | and ", names))
    for conflict in (reason for reason in ruling.proof if reason.kind == "conflict"):
        parties = [party for party in conflict.because if party.source in clauses]
        if {party.source for party in parties} == clauses:
            return sorted({f"{party.source}: {party.text}" for party in parties})
    return None


def settling(heading: str, witness: str, ruling: Ruling) -> list[str]:
    """Return the interpretations without which a finding comes back."""
    needed = []
    for name in ruling.interpretations:
        without = replay(witness, rule_base().without(lambda rule, name=name: rule.interpretation == name))  # type: ignore[misc]
        if without and without.status != "ruled":
            needed.append((set(re.split(": |, | and ", heading)[1:]) <= set(without.clauses), name))
    return [name for its_own, name in needed if its_own] or [name for _, name in needed]


def taken(names: Sequence[str]) -> list[str]:
    """Return a sentence for each interpretation."""
    return [f"We take `{name}`: {rule_base().interpretations[name].reading}" for name in names]


def section(heading: str, found: Found, judgement: Judgement | None) -> Iterator[str]:
    """Yield the paragraphs for one finding, on our own witness if that still shows it."""
    witness, readings = found.witness, None
    if judgement and judgement.witness:
        if (readings := shown(heading, judgement.witness)) is not None:
            witness = judgement.witness
        else:
            print(f"{heading}: the witness in {ERRATA.name} does not show it", file=sys.stderr)
    if readings is None and (readings := shown(heading, witness)) is None:
        print(f"{heading}: a replay does not show it", file=sys.stderr)
    yield f"## {heading}"
    yield judgement.says if judgement else found.summary
    if witness:
        yield f"```asl\n{witness}```"
    if readings:
        yield "\n".join(f"- {reading}" for reading in readings)
    ruling = replay(witness, rule_base()) if witness else None
    yield from taken((judgement and judgement.takes) or (settling(heading, witness, ruling) if ruling else ()))
    if ruling:
        yield f"> {ruling.verdict}"


def paragraphs(found: Mapping[str, Found], judged: Mapping[str, Judgement]) -> Iterator[str]:
    """Yield the page."""
    read = [heading for heading, each in judged.items() if heading.startswith(READ) and each.fault == "rulebook"]
    mended = [heading for heading, each in judged.items() if each.fault == "encoding" and heading not in found]
    rows = ["| Finding | Whose fault | Answered by |", "|---|---|---|"]
    for heading in (*found, *read, *mended):
        each = judged.get(heading)
        rows.append(
            f"| {heading} | {FAULTS[each.fault]} | {each.answered} |" if each else f"| {heading} | unjudged | |"
        )
    yield OPENING
    yield "\n".join(rows)
    for heading, finding in found.items():
        yield from section(heading, finding, judged.get(heading))
    yield "## Found only by reading"
    yield "The search compares rules that have been encoded, so it cannot see these."
    yield "\n".join(" ".join([item(heading, judged[heading]), *taken(judged[heading].takes)]) for heading in read)
    yield "## Ours, and mended"
    yield "The rulebook settles these. Where we had named an interpretation for one, rulings still cite it."
    yield "\n".join(item(heading, judged[heading]) for heading in mended)


def item(heading: str, judgement: Judgement) -> str:
    """Return a judgement as an item of a list."""
    return f"- **{heading.partition(': ')[2]}.** {judgement.says}"


def complaints(found: Mapping[str, Found], judged: Mapping[str, Judgement]) -> Iterator[str]:
    """Yield what is left to do before the page is true."""
    for heading, finding in found.items():
        if heading not in judged:
            yield f'# {finding.summary} Judge it in {ERRATA.name}:\n["{heading}"]\nfault = ""\nsays = ""\n'
        elif judged[heading].fault == "encoding":
            yield f"# {heading} is judged to be our fault: mend it."
    for heading, each in judged.items():
        if each.fault != "encoding" and heading not in found and not heading.startswith(READ):
            yield f"# {heading} is judged to stand, but is not among the findings."


def main() -> int:
    """Write the page, or with --check compare it, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the page has other findings than the search")
    parser.add_argument("--replay", action="store_true", help="do not search: replay the page's own findings")
    options = parser.parse_args()
    judged, old = judgements(ERRATA.read_text("utf-8")), recorded(PAGE.read_text("utf-8"))
    if options.replay:
        ours = {heading for heading, each in judged.items() if each.fault == "encoding"}
        found = {key: each for key, each in old.items() if key not in ours or shown(key, each.witness) is not None}
    else:
        found = searched()
    if not options.check:
        PAGE.write_text("\n\n".join(paragraphs(found, judged)) + "\n", "utf-8")
    elif [*found] != [*old]:  # the solver may pick other witnesses, and the tests replay those published
        print(*difflib.unified_diff([*old], [*found], PAGE.name, "the search", lineterm=""), sep="\n")
        sys.exit("docs/findings.md is out of date: run python scripts/findings.py")
    if left := "\n".join(complaints(found, judged)):
        sys.exit(left)
    return 0


if __name__ == "__main__":
    sys.exit(main())
