"""Loads the words that rules/words/*.toml declare. docs/writing-rules.md describes the format."""

import marshal
import sys
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from pyasl.base.cache import cached

Entry = Mapping[str, Any]  # what is declared of one word
Tables = dict[str, dict[str, Entry]]  # by class, then by word

CLASSES = (
    "terrain", "hexside_terrain", "roads", "counters", "kinds", "nations", "statuses", "weapons", "ammunition",
    "conditions", "details", "settings", "verbs", "manners", "fields", "orders",
)  # fmt: skip


def merge(texts: Mapping[str, str]) -> Tables:
    """Return the words of these files by class. Raise ValueError for one that is declared or spelled twice."""
    import tomllib

    tables: Tables = {name: {} for name in CLASSES}
    owners: dict[tuple[str, str], str] = {}
    for file, text in texts.items():
        for name, entries in tomllib.loads(text).items():
            if name not in tables:
                raise ValueError(f"{file}: [{name}] is not a class of words; the classes are {', '.join(CLASSES)}")
            for word, entry in entries.items():
                if word in tables[name]:
                    raise ValueError(f"{file}: {word} is declared twice among the {name}")
                for spelling in typed_as(word, entry):
                    if (owner := owners.setdefault((name, spelling), word)) != word:
                        raise ValueError(f"{file}: '{spelling}' spells both {owner} and {word}")
                tables[name][word] = entry
    return tables


def typed_as(word: str, entry: Entry) -> list[str]:
    """Return the ways to type a word, in lower case with spaces."""
    typed = (word, *entry.get("spellings", ())) if entry.get("typed", True) else ()
    return [spelling.lower().replace("_", " ").replace("-", " ") for spelling in typed]


def _load() -> Tables:
    found = sorted(files("pyasl.rules").joinpath("words").iterdir(), key=lambda file: file.name)
    texts = {file.name: file.read_text(encoding="utf-8") for file in found if file.name.endswith(".toml")}
    source = repr((sys.version_info[:2], texts)).encode()
    tables: Tables = marshal.loads(cached("words", source, lambda: marshal.dumps(merge(texts))))
    return tables


ENTRIES = _load()


def having(name: str, key: str) -> tuple[str, ...]:
    """Return the words of a class for which a key is set, such as the statuses that are a `marker`."""
    return tuple(word for word, entry in ENTRIES[name].items() if entry.get(key))
