"""Passes the runner's calls to gander.Client, or with --async to AsyncClient. See README.md."""

import json
import keyword
import sys
from time import perf_counter
from typing import Any

import gander


def invoke(client: object, line: bytes) -> Any:
    request = json.loads(line)
    method, params, timeout = request["method"], request["params"], request["timeout_ms"] / 1000
    function = getattr(client, "call_tool" if method == "dispatch_tool" else method.replace(".", "_"))
    if method == "call":
        return function(params["method"], **params["params"], timeout=timeout)
    if method == "search":
        params.setdefault("open", False)  # The protocol's default, which Client changes.
    return function(**{argument(name): value for name, value in params.items()}, timeout=timeout)


def argument(name: str) -> str:
    return name + "_" if keyword.iskeyword(name) or name in ("self", "timeout") else name


def answer(**reply: object) -> None:
    print(json.dumps(reply), flush=True)


def refuse(error: gander.GanderError) -> None:
    answer(code=error.code, message=str(error), retryable=error.retryable)


def serve() -> None:
    with gander.Client() as client:
        for line in sys.stdin.buffer:
            try:
                began = perf_counter()
                answer(result=invoke(client, line), seconds=perf_counter() - began)
            except gander.GanderError as error:
                refuse(error)


async def serve_async() -> None:
    async with gander.AsyncClient() as client:
        for line in sys.stdin.buffer:
            try:
                began = perf_counter()
                answer(result=await invoke(client, line), seconds=perf_counter() - began)
            except gander.GanderError as error:
                refuse(error)


if "--async" in sys.argv:
    import asyncio

    asyncio.run(serve_async())
else:
    serve()
