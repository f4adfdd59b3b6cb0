"""Real `shopcrawl serve` and `shopcrawl worker` processes on free ports.

with Service(tmp_path) as service:
    job = service.finished(service.submit(site.url))

They inherit the test's environment, so they use the store of the `database` fixture when the test has it.
Keyword arguments are settings, such as `lease_seconds=5`; None leaves one unset.
"""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

API_KEY = "shopcrawl_live_" + "t" * 40
SCRAPYD_PASSWORD = "100% secret"
DEFAULTS = {"api_key": API_KEY, "scrapyd_password": SCRAPYD_PASSWORD, "allow_networks": "127.0.0.0/8"}
SHOPCRAWL = str(Path(sys.executable).with_name("shopcrawl"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=90, pause=0.05):
    """The first true value that `condition` returns. A server that does not answer yet counts as false."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if value := condition():
                return value
        time.sleep(pause)
    raise AssertionError(f"Still false after {seconds} s: {condition}")


def is_alive(process):
    with suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Worker:
    """A node. `scrapyd` is a client for it, and `log` is all that the command has printed."""

    def __init__(self, folder, **settings):
        self.scrapyd_port = free_port()
        self.scrapyd_url = f"http://127.0.0.1:{self.scrapyd_port}"
        self.scrapyd = _client(self.scrapyd_url, auth=("shopcrawl", SCRAPYD_PASSWORD))
        self.settings = DEFAULTS | settings
        self.folder = folder
        self.log_file = folder / f"service-{self.scrapyd_port}.log"
        self.arguments = ["worker", "--port", str(self.scrapyd_port)]

    @property
    def log(self):
        return self.log_file.read_text()

    def launch(self):
        settings = {
            f"SHOPCRAWL_{name.upper()}": str(value) for name, value in self.settings.items() if value is not None
        }
        with self.log_file.open("a") as log:
            command = [SHOPCRAWL, *self.arguments]
            self.process = subprocess.Popen(command, env=os.environ | settings, stdout=log, stderr=log)
        return self

    def start(self):
        self.launch()
        try:
            wait_for(lambda: self.process.poll() is not None or self.is_ready())
            assert self.process.poll() is None, self.log
        except BaseException:
            self.stop()
            raise
        return self

    def is_ready(self):
        return self.scrapyd.get("daemonstatus.json").is_success

    def runs(self, state="running"):
        return self.scrapyd.get("listjobs.json").json()[state]

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def ask_descendants(self, question):
        """What `question` gives for each of them. A run may end at any moment, and then gives nothing."""
        answers = []
        for process in self.descendants():
            with suppress(psutil.NoSuchProcess):
                answers.append(question(process))
        return answers

    def stop(self):
        """Stop without waiting for running jobs. The log is printed, so pytest shows it when a test fails."""
        for number in (signal.SIGTERM, signal.SIGINT):
            self.process.send_signal(number)
        try:
            self.process.wait(30)
        finally:
            self.process.kill()
            print(self.log)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class Service(Worker):
    """The API, with a local node unless `scrapyd_urls` is given. `client` carries a key with all scopes."""

    def __init__(self, folder, **settings):
        super().__init__(folder, **settings)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.client = _client(self.url, headers={"Authorization": f"Bearer {API_KEY}"})
        self.arguments = ["serve", "--port", str(self.port), "--scrapyd-port", str(self.scrapyd_port)]

    def is_ready(self):
        return self.client.get("/readyz").is_success

    def submit(self, url, **options):
        """Post a job, and return its id."""
        return self.client.post("/api/jobs", json={"url": url, **options}).raise_for_status().json()["job_id"]

    def job(self, job_id):
        return self.client.get(f"/api/jobs/{job_id}").json()

    def finished(self, job_id):
        """The job, once it has completed or failed."""
        wait_for(lambda: self.job(job_id).get("status") in ("completed", "failed"))
        return self.job(job_id)


def _client(url, **options):
    return httpx.Client(base_url=url, timeout=60, trust_env=False, **options)
