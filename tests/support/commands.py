"""Runs the installed commands as a user does."""

import subprocess
import sys
from pathlib import Path


def command_path(name):
    return str(Path(sys.executable).with_name(name))


def run(name, *arguments, **options):
    return subprocess.run([command_path(name), *map(str, arguments)], capture_output=True, text=True, **options)
