"""Times a feature through each interface that users call."""

import subprocess
import sys
import time
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from tests.support.browser import log_in, open_dashboard
from tests.support.service import SHOPCRAWL

# A step is repeated, and its best time counts, until it has taken this long in all.
ENOUGH_SECONDS = 1
MOST_ROUNDS = 5


class Stopwatch:
    def __init__(self, folder):
        self.folder = folder
        self.seconds = {}
        """By interface and step."""

    def once(self, interface, name, step):
        start = time.perf_counter()
        result = step()
        spent = time.perf_counter() - start
        if (interface, name) not in self.seconds:
            print(f"{spent:8.3f} s  {interface}: {name}", file=sys.stderr)
        self.seconds[interface, name] = min(spent, self.seconds.get((interface, name), spent))
        return result

    def best(self, interface, name, step):
        start = time.perf_counter()
        for _ in range(MOST_ROUNDS):
            result = self.once(interface, name, step)
            if time.perf_counter() - start > ENOUGH_SECONDS:
                break
        return result

    def command(self, line, name=None, **values):
        """Each is run once, so a command may change the store. `line` has `values` in braces."""
        words = [SHOPCRAWL, *(word.format(**values) for word in line.split())]
        done = self.once("Command", name or line, lambda: subprocess.run(words, capture_output=True, cwd=self.folder))
        assert done.returncode == 0, (line, done.stderr[-1000:])
        return done.stdout.decode()

    def get(self, service, path, **values):
        return self.best("API", f"GET {path}", lambda: service.client.get(path.format(**values)).raise_for_status())

    def send(self, service, method, path, body=None, **values):
        url = path.format(**values)
        return self.once(
            "API", f"{method} {path}", lambda: service.client.request(method, url, json=body).raise_for_status()
        )

    @contextmanager
    def agent(self, environment):
        """Gives the function that times a tool of `shopcrawl mcp`."""
        server = StdioServerParameters(command=SHOPCRAWL, args=["mcp"], env=dict(environment))
        with start_blocking_portal() as portal, portal.wrap_async_context_manager(Client(server)) as client:

            def call(tool, **arguments):
                result = self.best("Agent", tool, lambda: portal.call(client.call_tool, tool, arguments))
                assert not result.is_error, (tool, result)

            yield call

    def screens(self, service, routes, **values):
        """From the click to the first frame that shows the view's title. Each is entered from an empty view."""
        with open_dashboard(service) as page:
            log_in(page)
            page.locator("main h1").wait_for()
            page.wait_for_url(lambda url: "login" not in url)
            for route in routes:
                rounds = [page.evaluate(_ENTER, route.format(**values)) for _ in range(2)]
                self.seconds["Dashboard", route] = min(rounds) / 1000


_ENTER = """async (route) => {
  const frame = () => new Promise(requestAnimationFrame);
  const enter = async (hash) => {
    const shown = document.querySelector("main h1");
    location.hash = hash;
    while ([shown, null].includes(document.querySelector("main h1"))) await frame();
    await frame();
  };
  await enter("#/audits/new");
  const start = performance.now();
  await enter(route);
  return performance.now() - start;
}"""
