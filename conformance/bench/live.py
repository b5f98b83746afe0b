"""Show how the CPU time and memory of live pages grow with their input. Needs Linux.

Each case runs at a tenth of its size and at its size, so a ratio near 10 is linear.
"""

import argparse
import json
import re
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from live_cases import CASES, Case, Step


def serve(page: bytes) -> str:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(page)

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


def family(pid: int) -> Iterator[Path]:
    yield Path(f"/proc/{pid}")
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in children.read_text().split():
                yield from family(int(child))


def usage(pid: int) -> tuple[float, float]:
    """The CPU milliseconds and the peak megabytes of a process and its descendants."""
    nanoseconds = kilobytes = 0
    for process in family(pid):
        with suppress(OSError):
            nanoseconds += sum(int(stat.read_text().split()[0]) for stat in process.glob("task/*/schedstat"))
            kilobytes += sum(map(int, re.findall(r"VmHWM:\s*(\d+)", (process / "status").read_text())))
    return nanoseconds / 1e6, kilobytes / 1024


def measure(binary: str, engine: str, case: Case, size: int) -> tuple[float, float, str]:
    """Returns CPU milliseconds, peak megabytes and the code of any error."""
    load: Step = (
        "navigate",
        {"url": serve(f"<!doctype html><body>{case.page(size)}".encode()), "engine": engine},
    )
    warm_up: Step = ("navigate", {"url": serve(b"<p>Ready"), "engine": engine})
    steps = case.steps(size)
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [binary],
            env={"HOME": home, "PATH": "/usr/bin"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as gander,
    ):

        def run(steps: list[Step]) -> str:
            assert gander.stdin and gander.stdout
            for method, params in steps:
                print(
                    json.dumps({"id": 1, "method": method, "params": params}), file=gander.stdin, flush=True
                )
                if error := json.loads(gander.stdout.readline()).get("error"):
                    return str(error["message"][:60])
            return ""

        error = run([load if steps else warm_up])
        before, _ = usage(gander.pid)
        error = error or run(steps or [load])
        after, peak = usage(gander.pid)
    return after - before, peak, error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("cases", nargs="?", default="", help="a regular expression for their names")
    parser.add_argument("--engine", default="script")
    args = parser.parse_args()
    print(f"{'case':22} {'size':>6} {'tenth ms':>8} {'ms':>7} {'ratio':>5} {'tenth MB':>8} {'MB':>5}")
    for name, case in CASES.items():
        if re.search(args.cases, name):
            small, small_peak, _ = measure(args.binary, args.engine, case, case.size // 10)
            large, peak, error = measure(args.binary, args.engine, case, case.size)
            figures = f"{small:8.0f} {large:7.0f} {large / small:5.0f} {small_peak:8.0f} {peak:5.0f}"
            print(f"{name:22} {case.size:6} {figures} {error}", flush=True)


if __name__ == "__main__":
    main()
