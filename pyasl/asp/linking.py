"""Join compiled rule files into one rule base. A predicate is private to its file unless rules/schema lists it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from pyasl.asp.compiled import ANSWER, NUMBER, RECORD, Compiled, RuleError

# From a file's name and text, and the predicates that need a name of their own there.
Compiler = Callable[[str, str, frozenset[str]], Compiled]

_TEMPLATES = {
    "single": ("single",),
    "additive": ("keyed", "additive"),
    "best": ("keyed", "best"),
    "prohibitive": ("keyed", "prohibitive"),
}
_TEMPLATE_FILES = {f"kernel/{name}.lp" for names in _TEMPLATES.values() for name in names}
_RANKS = "kernel/ranks.lp"
_SPEAKER = re.compile(r'(\w+)_says\("([^"]+)"')


def link(files: Mapping[str, str], compiler: Compiler) -> Compiled:
    """Return the rule base that these files, by name, make up. With no schema among them, nothing is private."""
    parts = {name: compiler(name, files[name], frozenset()) for name in sorted(files.keys() - _TEMPLATE_FILES)}
    stamped = [
        compiler(name, re.sub(r"\btopic(?=\b|_)", topic, files[name]), frozenset())
        for topic, kind in _topics(parts).items()
        for name in (f"kernel/{template}.lp" for template in _TEMPLATES[kind])
    ]
    stamped.append(compiler(_RANKS, "\n".join(_ranks(parts)), frozenset()))
    if any(name.startswith("schema/") for name in parts):
        for name, clashing in _clashes(parts, stamped):
            parts[name] = compiler(name, files[name], clashing)
    whole = Compiled.empty()
    for part in (*parts.values(), *stamped):
        for rule in part.rules:
            traces = rule.traces.replace(f"{RECORD}({NUMBER},", f"{RECORD}({len(whole.rules)},")
            whole.rules.append(rule._replace(id=len(whole.rules), traces=traces))
        whole.topics.update(part.topics)
        for field in ("clauses", "interpretations", "inputs", "shared", "words"):
            getattr(whole, field).extend(getattr(part, field))
    return whole


def _topics(parts: Mapping[str, Compiled]) -> dict[str, str]:
    homes: dict[str, str] = {}
    for name, part in parts.items():
        for topic in part.topics:
            if homes.setdefault(topic, name) != name:
                raise RuleError(f"{name}: the topic {topic} is declared in {homes[topic]} too")
    return {topic: parts[name].topics[topic] for topic, name in homes.items()}


def _ranks(parts: Mapping[str, Compiled]) -> Iterator[str]:
    """Yield rules by which each of the publisher's answers overrides each interpretation that speaks on its topic."""
    readings = {each.name for part in parts.values() for each in part.interpretations}
    kinds = {topic: kind for part in parts.values() for topic, kind in part.topics.items()}
    said = (_SPEAKER.match(rule.text) for part in parts.values() for rule in part.rules)
    speakers = sorted({(match[1], match[2]) for match in said if match})
    answers = [each for each in speakers if each[1].startswith(ANSWER)]
    for topic, reading in (each for each in speakers if each[1] in readings):
        rest = "_" if kinds[topic] == "single" else "_, _"
        for answer in (name for subject, name in answers if subject == topic):
            both = ", ".join(f'{topic}_says("{name}", Subject, {rest})' for name in (answer, reading))
            yield f'{topic}_overrides("{answer}", "{reading}", Subject) :- {both}.'


def _clashes(parts: dict[str, Compiled], stamped: list[Compiled]) -> list[tuple[str, frozenset[str]]]:
    """Return each file with those of its private predicates that another has too. Raise if one is out of place."""
    kernel = [*stamped, *(part for name, part in parts.items() if name.startswith("kernel/"))]
    public = {each for part in parts.values() for each in (*part.inputs, *part.shared)}
    public.update(*(_derived(part) | _read(part) for part in kernel))
    if faults := [fault for name, part in parts.items() for fault in _faults(name, part, public)]:
        raise RuleError("\n".join(faults))
    private = {name: _derived(part) - public for name, part in parts.items()}
    users = Counter(each for own in private.values() for each in own)
    clashing = {name: frozenset(each for each in own if users[each] > 1) for name, own in private.items()}
    return [(name, own) for name, own in clashing.items() if own]


def _faults(name: str, part: Compiled, public: set[str]) -> Iterator[str]:
    if (part.inputs or part.shared) and not name.startswith("schema/"):
        yield f"{name}: #defined and shared belong in rules/schema"
    derived, read = _derived(part) - public, _read(part) - public
    for each in sorted(read - derived):
        yield f"{name}: {each} is read, but not derived here. If another file derives it, list it in rules/schema"
    for each in sorted(derived - read):
        yield f"{name}: {each} is derived, but not read here. If it is read elsewhere, list it in rules/schema"


def _derived(part: Compiled) -> set[str]:
    return {str(rule.head[0]) for rule in part.rules if rule.head}


def _read(part: Compiled) -> set[str]:
    return {str(read[0]) for rule in part.rules for read in rule.reads}
