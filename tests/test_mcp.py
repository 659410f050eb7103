"""pyasl mcp, through the SDK's own client."""

import asyncio
import os
import sys

import pytest

mcp = pytest.importorskip("mcp", reason="the mcp extra is not installed")

STREET = "road G8 H8\nroadblock G8-H8\nTank: german tank mp 14 in G8 facing H7-H8\n"


def test_an_assistant_gets_rulings_and_reads_no_file(tmp_path):
    (tmp_path / "house.lp").write_text("secret(words).")
    server = mcp.StdioServerParameters(
        command=sys.executable, args=["-m", "pyasl", "mcp"], cwd=tmp_path, env=dict(os.environ)
    )

    async def talk():
        async with mcp.Client(server) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                (content,) = result.content
                return result.is_error, getattr(content, "resource", content).text

            tools = {tool.name for tool in (await client.list_tools()).tools}
            assert tools == {"rule", "look_up", "check_special_rules", "draw"}
            assert "ask move" in (await client.read_resource("pyasl://language")).contents[0].text

            failed, text = await call("rule", situation=STREET + "ask move Tank to H8")
            assert (failed, text[:7]) == (False, "ILLEGAL"), text
            assert "B29.4" in text
            assert "vehicle" in (await call("look_up", query="B29.4"))[1]
            assert (await call("draw", situation=STREET))[1].startswith("<svg")
            assert (await call("check_special_rules", situation=STREET))[0] is False

            failed, text = await call("rule", situation="roadblock G8-H9")
            assert failed
            assert "do not share a hexside" in text
            for tool in ("rule", "draw", "check_special_rules"):
                failed, text = await call(tool, situation='rules "house.lp"')
                assert failed
                assert "cannot be used here" in text

    asyncio.run(talk())
