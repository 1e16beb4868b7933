"""The benchmark itself: its counts are exact, and its checks can fail. BUILD has the images."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from .host import figures, report, tables, traces
from .host.board import Board, TooBig
from .host.footprint import subject_footprint
from .host.parts import CORES, PARTS, PEERS, Bench, allocators
from .host.tools import ROOT, Failure

BUILD = Path(os.environ["BUILD"])
RECORDED = figures.load(figures.RECORDED)


class BenchTest(unittest.TestCase):
    def setUp(self) -> None:
        directory = tempfile.TemporaryDirectory()
        self.addCleanup(directory.cleanup)
        self.scratch = Path(directory.name)
        self.board = Board(BUILD, self.scratch)

    def trace(self, text: str) -> traces.Trace:
        path = self.scratch / "test.trace"
        path.write_text(text)
        return traces.pack(path, "given", self.scratch)

    def check_small_program(self, recorded_flash: float) -> subprocess.CompletedProcess[str]:
        path = self.scratch / "recorded.json"
        figures.save({"small-program": {"small m4": {"flash": recorded_flash}}}, path)
        return subprocess.run(
            [sys.executable, "-B", "-m", "tests.bench.host", "--build", str(BUILD), "--check",
             "small-program", "--recorded", str(path)], cwd=ROOT, capture_output=True, text=True)

    def test_counts_are_exact(self) -> None:
        for core in CORES:
            for text, mean, worst, masked in [("a 0 8\na 1 16", 13, 13, 9),
                                              ("a 0 8\nf 0", 14.5, 16, 11)]:
                trace = self.trace(text)
                [cost] = self.board.run(f"known-{core}", trace, "cost", 4096)
                [span] = self.board.run(f"known-{core}", trace, "masked", 4096)
                self.assertEqual((cost["mean"], cost["worst"], span["masked"]),
                                 (mean, worst, masked))
            self.assertEqual(subject_footprint(self.board.images / f"known-{core}.o")["statics"], 4)
        self.assertEqual(self.board.unit, "instructions")

    def test_wrong_answers_end_the_run(self) -> None:
        for text, complaint in [("a 0 4\na 1 8", "block 1 is misaligned"),
                                ("a 0 4096\na 1 8", "block 1 is outside the heap"),
                                ("a 0 8\nr 0 16", "block 0 was not copied")]:
            with self.assertRaisesRegex(Failure, complaint):
                self.board.run("known-m4", self.trace(text), "cost", 4096)

    def test_bad_traces_are_refused(self) -> None:
        for text in ["", "f 0", "a 0 8\na 0 8", "a 0", "a 0 -1", "a 65536 8", "x 0 8"]:
            with self.assertRaises(Failure, msg=text):
                self.trace(text)

    def test_trace_too_big_for_the_board(self) -> None:
        for text, lack in [("a 0 9000000", "RAM"), ("a 0 8\nf 0\n" * 250000, "flash")]:
            with self.assertRaisesRegex(TooBig, lack):
                self.board.run("cairn-m4", self.trace(text), "smallest", 4096)

    def test_smallest_heap_is_close(self) -> None:
        trace = self.trace("a 0 40000\nf 0\na 0 30000")
        [found] = self.board.run("newlib-nano-m4", trace, "smallest", trace.peak)
        self.assertTrue(40004 <= found["heap"] <= 40100, found)

    def test_c_libraries_run_with_their_locks(self) -> None:
        trace = traces.pack(ROOT / "tests/image/traces/small.trace", "given", self.scratch)
        rows = allocators(Bench(self.board, [trace], PEERS))
        for peer in PEERS:
            for core in CORES:
                [row] = figures.select(rows, peer, core)
                self.assertGreater(row["masked"], 10)
                self.assertGreater(row["ram"], trace.peak)

    def test_check_fails_past_two_percent(self) -> None:
        flash = PARTS["small-program"].measure(Bench(self.board, [], []))["small m4"]["flash"]
        self.assertNotIn("small m4: flash", self.check_small_program(flash / 1.019).stderr)
        result = self.check_small_program(flash / 1.021)
        self.assertRegex(result.stderr, "small m4: flash is .* worse than the recorded")
        self.assertIn("small m0: flash is not recorded", result.stderr)
        self.assertEqual(result.returncode, 1)

    def test_every_cost_is_checked(self) -> None:
        for name in ("mean", "tight", "worst", "masked", "ram", "flash"):
            for value, count in [(50, 0), (102, 0), (103, 1)]:
                found = figures.regressions({"row": {name: value}}, {"row": {name: 100}})
                self.assertEqual(len(list(found)), count)

    def test_every_limit_can_be_breached(self) -> None:
        for part, rows in RECORDED.items():
            if limit := PARTS[part].limit:
                for value, count in [(limit.most * 0.99, 0), (limit.most * 1.01, len(limit.cores))]:
                    made_up = {key: {"mean": value, "plain": 1, "flash": value, "extra": value,
                                     "cost": value, "limit": 1} for key in rows}
                    self.assertEqual(len(list(limit.breaches(made_up))), count, part)

    def test_docs_show_the_recorded_figures(self) -> None:
        self.assertRegex((ROOT / "docs/benchmark.md").read_text(), tables.BLOCK)
        for page in filter(Path.exists, report.PAGES):
            text = page.read_text()
            self.assertEqual(tables.fill_in(text, tables.all_tables(RECORDED)), text)


if __name__ == "__main__":
    unittest.main()
