"""qemu/run and the test runner's own checks, used from another directory."""

import json
import unittest

from support import BUILD, ROOT, CommandTest, Result

TRACE = "a 1 77\nf 1\n"


class Run(CommandTest):
    def run_image(self, *words: object, stdin: str = "") -> Result:
        return self.run_command(ROOT / "qemu/run", *words, stdin=stdin)

    def assert_replayed(self, result: Result) -> None:
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertTrue(result.stdout.startswith("operations: 2\npeak live bytes: 77\n"))

    def test_default_is_the_demo(self) -> None:
        result = self.run_image()
        self.assertEqual(result.returncode, 0)
        self.assertTrue(result.stdout.startswith("Cairn on mps2-an386\n"))

    def test_any_path(self) -> None:
        long_path = "/".join(["d" * 200] * 15)
        for name in ["a b, c.trace", "-n", ":tt", "größe\\$x*'", f"{long_path}/t"]:
            with self.subTest(name[:20]):
                path = self.scratch / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(TRACE)
                self.assert_replayed(self.run_image("replay", name))

    def test_standard_input(self) -> None:
        self.assert_replayed(self.run_image("replay", "-", stdin=TRACE))
        self.assert_replayed(self.run_image("--board=mps2-an386", "replay", "--pages", "-",
                                            stdin=TRACE))

    def test_status_is_the_images(self) -> None:
        self.assert_fails(self.run_image("replay", "-", stdin="\nf 1"), 2, "^line 2: ID 1")
        self.assert_fails(self.run_image("replay", "-", stdin="a 1 9999999"), 1, "does not fit")

    def test_unreadable_trace(self) -> None:
        self.assert_fails(self.run_image("replay", "gone"), 2, "cannot open gone: no such file")
        self.assert_fails(self.run_image("replay", "."), 2, "it is a directory")

    def test_bad_command(self) -> None:
        for words in [["replay"], ["replay", "a", "b"], ["demo", "x"], ["--bored"]]:
            with self.subTest(words):
                self.assert_fails(self.run_image(*words), 2, "^Usage: ")

    def test_bad_board(self) -> None:
        self.assert_fails(self.run_image("--board", "x"), 2, "unknown board 'x'.* microbit ")
        self.assert_fails(self.run_image("--board"), 2, "needs a name.* microbit ")
        self.assert_fails(self.run_image("--board", "nrf52840dk"), 2, "how to flash it")

    def test_every_board_has_a_preset(self) -> None:
        presets = json.loads((ROOT / "CMakePresets.json").read_text())["configurePresets"]
        boards = {path.stem for path in (ROOT / "boot/boards").iterdir()}
        self.assertEqual(boards - {preset["name"] for preset in presets}, set())

    def test_time_limit(self) -> None:
        result = self.run_command(BUILD / "boot-image", BUILD / "cairn.elf",
                                  CAIRN_TIMEOUT="0.3", CAIRN_QEMU_FLAGS="-S")
        self.assert_fails(result, 124, "stopped after 0.3 seconds")


class Expect(CommandTest):
    def test_verdicts(self) -> None:
        for script, verdict in [("echo yes; exit 3", 0), ("echo yes", 1), ("echo no; exit 3", 1),
                                ("exit 77", 77), ("echo yes; echo predicted:more; exit 3", 1),
                                ("echo predicted:yes; echo yes; exit 3", 0)]:
            with self.subTest(script):
                result = self.run_command(ROOT / "tests/expect", 3, "^yes$", "--", "sh", "-c",
                                          script)
                self.assertEqual(result.returncode, verdict)


if __name__ == "__main__":
    unittest.main()
