"""The jobs of a check, and the child processes that run them: grounding cannot be interrupted, but a child can."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import Any, NamedTuple, TypeVar

from pyasl.asp.rulebase import RuleBase
from pyasl.base.garbage import collect_seldom
from pyasl.checker import witness
from pyasl.checker.planning import Job
from pyasl.checker.report import Finding
from pyasl.checker.search import Event, Search
from pyasl.checker.spaces import Frame
from pyasl.checker.trials import Trials, Tried

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_WORKERS = 4
_EXAMPLES = 4  # of one event in one frame
_REPLAYED = ("conflict", "gap", "offers")

_setting: dict[str, Any] = {}  # in a child: its rules, boards and trials


class Searched(NamedTuple):
    """What can happen in one frame."""

    events: dict[Event, list[list[str]]]  # with scripts, for those that may be findings
    situations: int
    seconds: float


def search(frame: Frame) -> Searched:
    """Return every event of a frame."""
    start = time.process_time()
    try:
        found = Search(frame, _setting["rules"], _setting["boards"])
        events = {
            event: [*map(frame.script, found.examples(event, _EXAMPLES))] if event[0] in _REPLAYED else []
            for event in found.events()
        }
    except MemoryError:
        return Searched({}, 0, time.process_time() - start)
    return Searched(events, found.situations, time.process_time() - start)


def attempt(jobs: Sequence[Job]) -> Tried:
    """Return all that some of the shipped questions bring about."""
    trials: Trials = _setting["trials"]
    return trials.run(jobs)


def confirm_tried(job: tuple[Event, list[list[str]]]) -> Finding | None:
    """Return the finding that an event of the shipped questions stands for, if one of its scripts replays."""
    return witness.confirmed_by(_setting["trials"].watcher, *job)


def confirm(job: tuple[Event, list[list[str]]]) -> Finding | None:
    """Return the finding that an event stands for, if one of its scripts replays."""
    return witness.confirmed(*job, _setting["rules"], _setting["boards"])


def shrink(job: tuple[Finding, list[str]]) -> str | None:
    """Return the witness of a fault in a set-up."""
    finding, lines = job
    found = witness.shrunk(
        lines,
        lambda ruling: ruling.answer.get("legal") is not True and set(finding.clauses) <= set(ruling.clauses),
        _setting["rules"],
        _setting["boards"],
    )
    return found[0] if found else None


class Workers:
    """A pool of children that is ended at a deadline."""

    def __init__(self, rules: RuleBase, boards: Sequence[Path], deadline: float) -> None:
        self._start = partial(multiprocessing.Pool, min(os.cpu_count() or 1, _MOST_WORKERS), _start, (rules, boards))
        self._pool = self._start()
        self._deadline = deadline
        self.late = False

    def extend(self, deadline: float) -> None:
        """Go on until a later deadline, without the jobs that missed this one."""
        if self.late:
            self.__exit__(None, None, None)
            self._pool = self._start()
        self._deadline = deadline

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._pool.terminate()
        self._pool.join()

    def run(self, work: Callable[[Task], Result], jobs: Iterable[Task]) -> Iterator[tuple[Task, Result]]:
        """Yield each job with its result, in order. Those that are not done by the deadline are left out."""
        for job, pending in [(job, self._pool.apply_async(work, (job,))) for job in jobs]:
            try:
                yield job, pending.get(max(self._deadline - time.monotonic(), 0))
            except multiprocessing.TimeoutError:
                self.late = True


def _start(rules: RuleBase, boards: Sequence[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _setting.update(rules=rules, boards=boards, trials=Trials(rules))
    collect_seldom()
