"""How the image reads odd and bad traces."""

import random
import unittest

from support import BOARD, CommandTest

PLAIN = b"a 1 100\nz 2 50\nr 1 300\nf 2\nf 1\n"
PLAIN_REPORT = (r"\Aoperations: 5\npeak live bytes: 350\nfailed requests: 0\n"
                r"peak footprint bytes: \d+\ninstructions per call: \d+\.\d\n\Z")

SPELLINGS = {
    "CR LF": PLAIN.replace(b"\n", b"\r\n"),
    "CR": PLAIN.replace(b"\n", b"\r"),
    "blank lines": b"\n \t\n" + PLAIN.replace(b"\n", b"\n\n"),
    "tabs": PLAIN.replace(b" ", b"\t"),
    "padding": PLAIN.replace(b" ", b"   ").replace(b"\n", b" \t\n  "),
    "upper case": PLAIN.upper(),
    "byte order mark": b"\xef\xbb\xbf" + PLAIN,
    "trailing comments": PLAIN.replace(b"\n", b" # f 9\n"),
    "touching comments": PLAIN.replace(b"\n", b"#\n"),
    "no final newline": PLAIN.rstrip(),
    "comment at the very end": PLAIN + b"# done",
    "long comment": b"# " + "größe ".encode() * 20000 + b"\n" + PLAIN,
    "leading zeros": PLAIN.replace(b" 1", b" 0000000000000000000001"),
}

BAD_LINES = {
    b"x 1 2": "unknown operation",
    b"alloc 1 2": "unknown operation",
    b"a,1,2": "unknown operation",
    b"\0": "unknown operation",
    b"a": "the ID is missing",
    b"f # 1": "the ID is missing",
    b"a 1": "the size is missing",
    b"a -1 2": "the ID must be a whole number",
    b"a 1 -2": "the size must be a whole number",
    b"a 1 0x10": "the size must be a whole number",
    b"a 1 1.5": "the size must be a whole number",
    b"a 1 1,024": "the size must be a whole number",
    b"a 65536 2": "the ID is above 65535",
    b"a 4294967297 2": "the ID is above 65535",
    b"a 1 4294967296": "the size is above 4294967295",
    b"a 1 18446744073709551617": "the size is above 4294967295",
    b"a 1 1 024": "unexpected text",
    b"f 7 8": "unexpected text",
    b"a 7 8": "ID 7 is already in use",
    b"z 7 8": "ID 7 is already in use",
    b"f 5": "ID 5 is not live",
    b"f 6": "ID 6 is not live",
    b"r 6 8": "ID 6 is not live",
}


class TraceFiles(CommandTest):
    def test_spelling_changes_nothing(self) -> None:
        expected = self.replay(PLAIN).stdout
        self.assertRegex(expected, PLAIN_REPORT)
        for name, trace in SPELLINGS.items():
            with self.subTest(name):
                result = self.replay(trace)
                self.assertEqual((result.returncode, result.stdout, result.stderr),
                                 (0, expected, ""))

    def test_bad_line_is_named_with_its_cause(self) -> None:
        before = b"# comment\r\n\na 7 8\ra 6 8\nf 6\n"
        for line, cause in BAD_LINES.items():
            with self.subTest(line):
                result = self.replay(before + line + b"\nf 7\n")
                self.assert_fails(result, 2, rf"\Aline 6: {cause}")
                self.assertEqual(result.stdout, "")

    def test_utf16_is_refused(self) -> None:
        self.assert_fails(self.replay(PLAIN.decode().encode("utf-16")), 2, "line 1: .*UTF-8")

    def test_empty_trace(self) -> None:
        self.assert_fails(self.replay(b""), 2, "no operations")
        self.assert_fails(self.replay(b"# a 1 2\n\n"), 2, "no operations")

    def test_resize_to_zero_releases_the_block(self) -> None:
        result = self.replay(b"a 1 90\nr 1 0\nf 1\na 1 80\nr 1 0\na 1 70\nr 1 0\nr 1 60\n")
        self.assertEqual(result.returncode, 0)
        self.assertIn("operations: 8\npeak live bytes: 90\nfailed requests: 0\n", result.stdout)

    def test_refusals_are_counted_and_the_first_explained(self) -> None:
        result = self.replay(b"a 1 8\nr 1 4294967295\nz 2 9000000\nf 2\nf 1\n")
        self.assert_fails(result, 1, rf"\Aline 2: no room for 4294967295 .* fit {BOARD}\n\Z")
        self.assertIn("operations: 5\npeak live bytes: 8\nfailed requests: 2\n", result.stdout)

    def test_scattered_ids(self) -> None:
        chance = random.Random(1)
        unused, live, lines = chance.sample(range(65536), 3000), [], []
        for number in unused:
            live.append(number)
            lines.append(f"a {number} 16")
            if len(live) == 100:
                lines.append(f"f {live.pop(chance.randrange(100))}")
        result = self.replay("\n".join(lines).encode())
        self.assertEqual(result.returncode, 0)
        self.assertIn(f"operations: {len(lines)}\npeak live bytes: 1600\n", result.stdout)

    def test_every_id_at_once(self) -> None:
        result = self.replay("".join(f"a {number} 1\n" for number in range(65536)).encode())
        if BOARD == "microbit":
            self.assert_fails(result, 1, "does not fit microbit: its IDs alone need 786432 bytes")
        else:
            self.assertEqual(result.returncode, 0)
            self.assertIn("peak live bytes: 65536\n", result.stdout)


if __name__ == "__main__":
    unittest.main()
