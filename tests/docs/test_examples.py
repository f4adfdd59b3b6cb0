"""The manual's commands, routes and Python sessions are those of the product."""

import doctest
import re
import shlex
from itertools import takewhile
from urllib.parse import parse_qsl

import pytest
import typer.main
from falcon.testing import TestClient

from api.app import create_app
from api.frame.services import Services
from shopcrawl.cli.app import app
from shopcrawl.config import load_config
from shopcrawl.service.dispatcher import Dispatcher
from tests.support.manual import PAGES, fenced_code, inline_code, shell_lines

SHOPCRAWL = typer.main.get_command(app)
# Their options belong to the scripts in tests/benchmarks.
ABOUT_BENCHMARKS = {"accuracy.md", "performance.md"}
METHOD = "GET|POST|PUT|PATCH|DELETE"


def command_of(words):
    """The subcommand that the words begin with, and the words that are left for it."""
    command = SHOPCRAWL
    while words and words[0] in getattr(command, "commands", ()):
        command, words = command.commands[words[0]], words[1:]
    return command, words


def options_of(command):
    return {name for parameter in command.params for name in parameter.opts + parameter.secondary_opts}


def all_commands(group=SHOPCRAWL):
    for command in group.commands.values():
        yield from all_commands(command) if hasattr(command, "commands") else [command]


def test_each_command_of_an_example_is_accepted(tmp_path, monkeypatch, subtests):
    monkeypatch.chdir(tmp_path)
    lines = [line for page in PAGES for line in shell_lines(page) if line.startswith("shopcrawl ")]
    assert lines
    for line in lines:
        words = shlex.split(re.sub(r"\[(--.*?)\]", r"\1", line), comments=True)
        command, arguments = command_of(list(takewhile(lambda word: word not in {"<", ">", "|"}, words[1:])))
        for name in re.findall(r"(?:--from|--baseline) (\S+)", line):
            (tmp_path / name).touch()
        with subtests.test(line):
            assert not hasattr(command, "commands")
            command.make_context(command.name, arguments)


def test_each_command_and_option_in_the_text_exists():
    every_option = {"--help"}.union(options_of(SHOPCRAWL), *map(options_of, all_commands()))
    unknown = []
    for page in PAGES:
        for code in inline_code(page):
            command, rest = command_of(code.removeprefix("shopcrawl ").split())
            if (
                code.startswith("shopcrawl ")
                and command is SHOPCRAWL
                and not (rest[0].isupper() or rest[0] in options_of(SHOPCRAWL))
            ):
                unknown.append(f"{page.name}: {code}")
            elif command is not SHOPCRAWL or (code.startswith("--") and page.name not in ABOUT_BENCHMARKS):
                known = every_option if hasattr(command, "commands") else options_of(command)
                unknown += [f"{page.name}: {code}" for flag in re.findall(r"--[a-z-]+", code) if flag not in known]
    assert unknown == []


def named_routes(page):
    """The method, if one is given, the path and the query of each route in the page's text and `curl` examples."""
    for code in inline_code(page):
        if found := re.match(rf"(?:({METHOD}) (?=/)|(?=/api/(?!v1$)))([^\s?]+)\??(\S*)", code):
            yield found.groups()
    for line in shell_lines(page):
        for path, query in re.findall(r"localhost:3000(/[^\s?\"]+)\??([^\s\"]*)", line):
            yield None, re.sub(r"/(\$\w+|\d+)", "/{id}", path), query


def test_each_route_that_is_named_exists_and_takes_its_parameters(store):
    config = load_config()
    api = create_app(Services(config, store, Dispatcher(config, store)))
    described = TestClient(api).get("/openapi.json").json["paths"]

    def exists(method, path, query):
        # The audit pages leave out the start that their routes share.
        wanted = {re.sub(r"{\w+}", "{}", start + path) for start in ("", "/api/v1", "/api/v1/projects/{id}")}
        names = {name for name, _ in parse_qsl(query, keep_blank_values=True)} - {"apikey"}
        for template, offered in api.responders:
            if re.sub(r"{.*?}", "{}", template) in wanted and method in {None, offered}:
                operation = described.get(re.sub(r":\w+}", "}", template), {}).get(offered.lower(), {})
                if names <= {parameter["name"] for parameter in operation.get("parameters", ())}:
                    return True
        return False

    routes = [(page.name, route) for page in PAGES for route in named_routes(page)]
    assert routes
    assert [(name, route) for name, route in routes if not exists(*route)] == []


@pytest.mark.parametrize("page", [page for page in PAGES if fenced_code(page, "pycon")], ids=lambda page: page.name)
def test_a_python_session_prints_what_it_shows(page):
    text = "".join(fenced_code(page, "pycon")).replace("\n\n", "\n<BLANKLINE>\n")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page.name, None, None))
    assert results.attempted
    assert not results.failed
