"""Warm processes that do the solving, so that the server can always answer, and can end a slow question."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

Reply = dict[str, Any]
SECONDS = 20.0  # for a question
CHECK_TIMES = 15  # the checker may take this many times as long
CHECK_SECONDS = 240  # so that it reports what it has, before it is ended
_MOST_AT_ONCE = 3
_START_SECONDS = 120  # the first start compiles the rules


class StoppedError(Exception):
    """A job was ended without an answer. Its text says why."""


class _Worker:
    def __init__(self, module: str, folders: Sequence[Path]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end, module, folders), daemon=True)
        self._process.start()
        far_end.close()
        self._warm = False

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def warm_up(self) -> None:
        if not self._warm:
            self._receive(_START_SECONDS)
            self._warm = True

    def call(self, job: tuple[str, dict[str, Any]], seconds: float) -> Reply:
        with suppress(OSError):  # if it has died, receiving says so
            self._pipe.send(job)
        return self._receive(seconds)

    def end(self) -> None:
        if sys.platform != "win32" and self._process.pid and self._process.is_alive():
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)  # with the checker's processes
        self._process.kill()
        self._process.join()

    def _receive(self, seconds: float) -> Reply:
        try:
            if self._pipe.poll(seconds):
                return dict(self._pipe.recv())
        except (EOFError, OSError):
            raise StoppedError("The solver stopped without an answer.") from None
        raise StoppedError(f"That took more than {seconds:g} seconds, and was stopped. The command line has no limit.")


class Workers:
    """A few workers. The one that was used last is used next, since it has the map in its caches."""

    def __init__(self, module: str, folders: Sequence[Path]) -> None:
        """Start one. The module has its jobs, as jobs.py has the page's."""
        # A check that is stopped leaves semaphores, which the tracker removes. It need not say so.
        os.environ.setdefault("PYTHONWARNINGS", "ignore::UserWarning:multiprocessing.resource_tracker")
        self._start = partial(_Worker, module, folders)
        self._idle = [self._start()]
        self._busy: set[_Worker] = set()
        self._closed = False
        self._room = asyncio.Semaphore(_MOST_AT_ONCE)

    async def call(
        self, job: str, arguments: dict[str, Any], seconds: float, unwanted: Callable[[], Awaitable[object]]
    ) -> Reply:
        """Return the reply to a job. Raise StoppedError at the time limit, or when `unwanted` returns."""
        async with self._room:
            if self._closed:
                raise StoppedError("pyasl is stopping.")
            self._idle = [worker for worker in self._idle if worker.alive]
            worker = self._idle.pop() if self._idle else self._start()
            self._busy.add(worker)
            watch = asyncio.ensure_future(unwanted())
            try:
                await asyncio.to_thread(worker.warm_up)  # not timed, and worth finishing whoever leaves
                reply = {} if watch.done() else await _unless(watch, partial(worker.call, (job, arguments), seconds))
            except BaseException as error:
                worker.end()
                if isinstance(error, StoppedError) and not self._idle and not self._closed:
                    self._idle.append(self._start())
                raise
            finally:
                watch.cancel()
                self._busy.remove(worker)
            self._idle.append(worker)
            return reply

    def close(self) -> None:
        """End every worker."""
        self._closed = True
        for worker in (*self._idle, *self._busy):
            worker.end()


async def _unless(watch: asyncio.Future[Any], call: Callable[[], Reply]) -> Reply:
    """Return the result of a blocking call. Raise StoppedError if the watch ends first."""
    work = asyncio.ensure_future(asyncio.to_thread(call))
    try:
        await asyncio.wait([work, watch], return_when=asyncio.FIRST_COMPLETED)
        if work.done():
            return work.result()
        raise StoppedError("Stopped.")
    finally:
        work.cancel()


def _work(pipe: Connection, module: str, folders: Sequence[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    multiprocessing.current_process().daemon = False  # or the checker could not start processes
    if sys.platform != "win32":
        os.setsid()
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    jobs = import_module(module)
    jobs.warm_up()
    with suppress(EOFError, OSError):
        pipe.send({})
        while True:
            job, arguments = pipe.recv()
            try:
                reply = jobs.run(job, tuple(folders), arguments)
            except Exception:
                traceback.print_exc()
                reply = {"error": "pyasl failed on this, through a fault of its own. Its terminal has the details."}
            pipe.send(reply)


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        if sys.platform != "win32":
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(0)
