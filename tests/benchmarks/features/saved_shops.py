"""Serves copies of saved shops, each on a loopback address of its own: saved_shops FOLDER SCALE PORT

There are SCALE copies of each, and in the first copy of the wordiest each paragraph stands SCALE times.
`/__edit` adds a sentence to the longest paragraph of every page.
"""

import asyncio
import re
import socket
import sys
from functools import cache
from pathlib import Path
from urllib.parse import quote, unquote

from aiohttp import web

from tests.benchmarks.accuracy.shops import CONTENT_TYPES, LOOPBACK, load

LATENCY_SECONDS = 0.05
OWN_ORIGIN = "http://own-host"
PARAGRAPH = re.compile(r"(<p\b[^<>]*>)([^<]{80,})")


class Replay:
    def __init__(self, folder, scale, dead_origin):
        self.shops, self.scale, self.edits = load(folder, []), scale, 0
        self.shops.sort(key=lambda shop: -max(len(PARAGRAPH.findall(page)) for page in shop.copy["pages"].values()))
        self.hosts = {
            f"127.0.{1 + number // 250}.{1 + number % 250}": number for number in range(scale * len(self.shops))
        }
        for shop in self.shops:
            shop.origin, shop.dead_origin = OWN_ORIGIN, dead_origin
        self.body = cache(self._body)

    async def answer(self, request):
        if request.path == "/__edit":
            self.edits += 1
            return web.json_response(self.prepare())
        await asyncio.sleep(LATENCY_SECONDS)
        number = self.hosts[request.url.host]
        index = number % len(self.shops)
        path = self.shops[index].locate(request.raw_path)
        if path is None:
            return web.Response(status=404, text="<title>Not Found</title>", content_type="text/html")
        if path != unquote(request.raw_path):
            raise web.HTTPMovedPermanently(quote(path, safe="/?&="))
        body = self.body(index, path, 1 if number else self.scale).replace(b"own-host", request.host.encode())
        return web.Response(body=body, content_type=CONTENT_TYPES.get(path[-4:], "text/html"), charset="utf-8")

    def prepare(self):
        """Ahead of the requests, as this process shares the cores with what is timed."""
        self.body.cache_clear()
        return len([self.body(index, path, 1) for index, shop in enumerate(self.shops) for path in shop.copy["pages"]])

    def _body(self, index, path, times):
        text = self.shops[index].rewritten(self.shops[index].copy["pages"][path])
        if self.edits and (longest := max(PARAGRAPH.finditer(text), key=lambda found: len(found[2]), default=None)):
            text = f"{text[: longest.end()]} Returns are accepted for {30 + self.edits} days.{text[longest.end() :]}"

        def repeated(found):
            return "".join(f"{found[0]} ({number})</p>" for number in range(1, times)) + found[0]

        return PARAGRAPH.sub(repeated, text).encode()


async def serve(folder, scale, port):
    # Bound and never listening, so that the shops' links to other hosts are refused on this machine.
    with socket.socket() as dead:
        dead.bind((LOOPBACK, 0))
        replay = Replay(Path(folder), int(scale), f"http://{LOOPBACK}:{dead.getsockname()[1]}")
        replay.prepare()
        server = await asyncio.get_running_loop().create_server(
            web.Server(replay.answer, access_log=None), list(replay.hosts), int(port)
        )
        print(*(f"http://{host}:{port}" for host in replay.hosts), flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(*sys.argv[1:]))
