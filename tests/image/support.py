"""What the tests of the commands share. CMakeLists.txt sets BOARD and BUILD."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BOARD = os.environ["BOARD"]
BUILD = Path(os.environ["BUILD"])

Result = subprocess.CompletedProcess[str]


class CommandTest(unittest.TestCase):
    """Gives each test a scratch directory, and runs commands in it."""

    def setUp(self) -> None:
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.scratch = Path(directory.name)

    def run_command(self, *words: object, stdin: str = "", **environment: str) -> Result:
        return subprocess.run(
            [str(word) for word in words], cwd=self.scratch, env={**os.environ, **environment},
            input=stdin, capture_output=True, text=True, timeout=100)

    def replay(self, trace: bytes, image: str = "cairn.elf") -> Result:
        (self.scratch / "trace").write_bytes(trace)
        return self.run_command(BUILD / "boot-image", BUILD / image, "replay", "trace")

    def add_tool(self, name: str, script: str) -> Path:
        """Writes a stand-in for a program, and returns the directory to put on the PATH."""
        tool = self.scratch / "bin" / name
        tool.parent.mkdir(exist_ok=True)
        tool.write_text(f"#!/bin/sh\n{script}\n")
        tool.chmod(0o755)
        return tool.parent

    def assert_fails(self, result: Result, status: int, message: str) -> None:
        self.assertRegex(result.stderr, message)
        self.assertEqual(result.returncode, status)
