"""`trunkcall mcp`: a Model Context Protocol server on standard input and output."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from pydantic import ValidationError

from agent.checks.pack import check_pack
from agent.kit import open_library
from agent.tools.toolbox import check_secret
from app.documents import stored_documents
from app.logs import configure_logging
from app.mcp_tools import Refused, Served, served_tools
from app.records import open_records
from app.script.edited import edits_of, fitted, stored_edits
from config.errors import TrunkcallError
from config.pack.edits import Edits
from config.pack.loading import load_pack
from config.settings import Settings, load_settings


def run(pack: str | None, *, actions: bool) -> None:
    settings = load_settings(pack)
    configure_logging(settings.log_level)
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings, actions))


async def _serve(settings: Settings, actions: bool) -> None:
    files, in_order = load_pack(settings.pack), asyncio.Lock()
    taken_up: Edits | None = None
    tools: Mapping[str, Served] = {}

    async def current() -> Mapping[str, Served]:
        """As the console has last edited the pack."""
        nonlocal taken_up, tools
        async with in_order:
            edits = (
                (await stored_edits(records.store, files))[1] if records else await edits_of(settings, files)
            )
            if edits != taken_up:
                kit = check_pack(fitted(files, edits))
                check_secret(kit.tools, settings.tool_secret)
                await stocked.aclose()
                library = open_library(kit, settings)
                await stocked.enter_async_context(stored_documents(library, settings, files.name))
                taken_up, tools = edits, served_tools(kit, library, settings, records)
        return tools

    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        records = await enter(open_records(settings)) if actions else None
        stocked = await enter(AsyncExitStack())
        await current()
        server = _server(current)
        reading, writing = await enter(stdio_server())
        await server.run(reading, writing, server.create_initialization_options())


def _server(current: Callable[[], Awaitable[Mapping[str, Served]]]) -> Server[Any]:
    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(
            tools=[
                types.Tool(
                    name=name,
                    description=tool.about,
                    input_schema=tool.inputs.model_json_schema(),
                    annotations=types.ToolAnnotations(read_only_hint=not tool.changes),
                )
                for name, tool in (await current()).items()
            ]
        )

    async def call_tool(_context: object, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            tools = await current()
            if (tool := tools.get(params.name)) is None:
                raise Refused(f"There is no such tool: call one of {', '.join(tools)}.")
            result = await tool.run(tool.inputs.model_validate(params.arguments or {}))
        except ValidationError as error:
            fault = "; ".join(f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors())
        except TrunkcallError as error:
            fault = str(error)
        else:
            return types.CallToolResult(
                content=[types.TextContent(text=json.dumps(result))], structured_content=result
            )
        return types.CallToolResult(content=[types.TextContent(text=fault)], is_error=True)

    return Server("trunkcall", version=version("trunkcall"), on_list_tools=list_tools, on_call_tool=call_tool)
