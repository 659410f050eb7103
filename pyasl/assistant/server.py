"""The tools and resources. The page's workers do the solving, under the page's limits."""

import asyncio
from pathlib import Path

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.mcpserver.resources import TextResource
from mcp.types import EmbeddedResource, TextResourceContents, ToolAnnotations

from pyasl import __version__
from pyasl.base.files import manual
from pyasl.page.workers import CHECK_TIMES, SECONDS, StoppedError, Workers

_INSTRUCTIONS = """\
pyasl referees Advanced Squad Leader. Read the resource pyasl://language, write the player's question as a situation, \
and call `rule`. Show the player the situation that you wrote, and quote the verdict with its clauses. \
Where it is NOT COVERED or DEPENDS, say so, and do not fill the gap from memory. \
For a rule's sense, call `look_up`."""
_LANGUAGE = ("language.md", "questions.md")


def serve(boards: Path | None, seconds: float = SECONDS) -> None:
    """Answer on standard input and output until the input ends."""
    workers = Workers("pyasl.assistant.jobs", [boards] if boards else [])
    try:
        _server(workers, seconds).run()
    finally:
        workers.close()


def _server(workers: Workers, seconds: float) -> MCPServer:
    server = MCPServer("pyasl", instructions=_INSTRUCTIONS, version=__version__, log_level="WARNING")
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False), structured_output=False)

    async def done(job: str, **arguments: object) -> str:
        try:
            reply = await workers.call(
                job, arguments, seconds * (CHECK_TIMES if job == "check" else 1), asyncio.Event().wait
            )
        except StoppedError as error:
            raise ToolError(str(error)) from None
        if "error" in reply:
            raise ToolError(reply["error"])
        return str(reply["text"])

    @tool
    async def rule(situation: str, side: str | None = None, why: bool = False) -> str:
        """Rule on each `ask` and `do` line of a situation, written in the language of pyasl://language.

        With `side`, a nation, it rules only on what that side may know. `why` adds each whole proof.
        """
        return await done("rule", situation=situation, side=side, why=why)

    @tool
    async def look_up(query: str) -> str:
        """Look up a rule by its number (B29.4) or in words (wall advantage), with its exceptions and an example."""
        return await done("look_up", query=query)

    @tool
    async def check_special_rules(situation: str) -> str:
        """Search for conflicts and gaps in the `ssr` lines of a situation, and check its set-up."""
        return await done("check", situation=situation)

    @tool
    async def draw(situation: str, side: str | None = None) -> EmbeddedResource:
        """Draw a situation, with the answer to its last question, as SVG."""
        svg = await done("draw", situation=situation, side=side)
        return EmbeddedResource(
            resource=TextResourceContents(uri="pyasl://map.svg", mime_type="image/svg+xml", text=svg)
        )

    pages = manual()
    texts = {"language": "\n".join(pages[name] for name in _LANGUAGE)}
    texts |= {f"manual/{name}": text for name, text in pages.items()}
    for name, text in texts.items():
        title = text.partition("\n")[0].lstrip("# ")
        server.add_resource(
            TextResource(uri=f"pyasl://{name}", name=name, title=title, mime_type="text/markdown", text=text)
        )
    return server
