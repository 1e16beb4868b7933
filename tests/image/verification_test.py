"""A replay notices each fault that faulty_malloc.c plants."""

import unittest

from support import CommandTest

FAULTS = {
    b"a 1 2000\na 2 1001\nf 1": "line 3: ID 1 .* wrong contents",
    b"a 1 2000\na 2 1001": "ID 1 has lost its contents",
    b"a 1 1002": "line 1: ID 1 is misaligned",
    b"z 1 1003": "line 1: ID 1 .* wrong contents",
    b"a 1 3\nr 1 1004": "line 2: ID 1 .* wrong contents",
    b"a 1 1005": "cannot pass the heap check",
}


class Verification(CommandTest):
    def test_other_sizes_pass(self) -> None:
        result = self.replay(b"a 1 1000\nz 2 1000\nr 1 2000", "tests/image/faulty.elf")
        self.assertEqual(result.returncode, 0)

    def test_each_fault_fails_the_replay(self) -> None:
        for trace, message in FAULTS.items():
            with self.subTest(trace):
                self.assert_fails(self.replay(trace, "tests/image/faulty.elf"), 1, message)


if __name__ == "__main__":
    unittest.main()
