"""Each report of `bugs` has the right kind, and names the right lines of its source."""

import re
import unittest

from support import BOARD, BUILD, ROOT, CommandTest

SOURCE = (ROOT / "kernel/app/bugs.c").read_text().splitlines()

# The headline, then what the lines named as allocated, freed and found must contain.
EXPECTED = {
    "free_twice": ("double free at", "malloc(24)", "free(text)", "free(text)"),
    "free_a_static": ("foreign pointer at", None, None, "free(pointer)"),
    "free_the_middle": ("interior pointer .* offset 12", "malloc(40)", None, "free(word)"),
    "write_before": ("write before a block .* offset -4", "calloc(", None, "free(samples)"),
    "write_past": ("write past a block .* offset 5", "CAIRN_MALLOC(", None, "CAIRN_FREE("),
    "write_after_free": ("write to freed .* offset 9", "malloc(32)", "free(packet)", "flush("),
    "write_after_realloc": ("write to freed .* offset 0", "malloc(8)", "realloc(", "flush("),
    "forge_a_header": ("interior pointer .* offset 32", "malloc(64)", None, "free(forged)"),
    "leak": ("leak at", "malloc(100)", None, "report_leaks_between("),
    "write_far_before": ("damaged header at", None, None, "free(samples)"),
}


def function_around(line: int) -> str:
    return re.findall(r"^static void (\w+)", "\n".join(SOURCE[:line]), re.MULTILINE)[-1]


class Sites(CommandTest):
    def run_bugs(self) -> str:
        if BOARD == "mps2-an386" and BUILD == ROOT / "build" / BOARD:
            result = self.run_command(ROOT / "qemu/run", "bugs")
        else:
            log = self.run_command(BUILD / "boot-image", BUILD / "bugs.elf").stdout
            result = self.run_command(ROOT / "qemu/locate", BUILD / "bugs.elf", stdin=log)
        self.assertEqual(result.returncode, 0)
        return result.stdout

    def check_report(self, name: str, report: str) -> None:
        headline, *calls = EXPECTED[name]
        self.assertRegex(report, f"^heap bug: {headline}")
        lines = []
        for role, call in zip(["allocated", "freed", "found"], calls):
            named = re.search(rf"^  {role} .*[ (]kernel/app/bugs\.c:(\d+)", report, re.MULTILINE)
            self.assertEqual(named is None, call is None, role)
            if named and call:
                lines.append(int(named[1]))
                self.assertIn(call, SOURCE[lines[-1] - 1])
                self.assertEqual(function_around(lines[-1]), name)
        self.assertEqual(lines, sorted(set(lines)))

    def test_every_report(self) -> None:
        sections = dict(re.findall(r"^== (.*)\n((?:.+\n)+)", self.run_bugs(), re.MULTILINE))
        self.assertEqual(list(sections), [*EXPECTED, "heavy hitters", "dump"])
        for name in EXPECTED:
            with self.subTest(name):
                self.check_report(name, sections[name])

    def test_other_text_is_copied(self) -> None:
        log = "  a \\n *\n\n  caller  0x00000000\n  caller 0xfffffff1\n"
        result = self.run_command(ROOT / "qemu/locate", BUILD / "bugs.elf", stdin=log)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, log, ""))


if __name__ == "__main__":
    unittest.main()
