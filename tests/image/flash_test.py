"""A real board's files and `flash` target. Nothing here opens a debug adapter."""

import os
import struct
import unittest

from support import BUILD, ROOT, CommandTest

SCRIPT_OPTIONS = [word for script in os.environ["OPENOCD_SCRIPTS_USED"].split()
                  for word in ("-f", script)]


class Flash(CommandTest):
    def symbols(self) -> dict[str, int]:
        listing = self.run_command("arm-none-eabi-nm", "--defined-only", BUILD / "cairn.elf").stdout
        return {name: int(value, 16) for value, _, name in map(str.split, listing.splitlines())}

    def test_bin_is_the_flash_image(self) -> None:
        image, symbols = (BUILD / "cairn.bin").read_bytes(), self.symbols()
        self.assertEqual(len(image), symbols["__flash_end"] - symbols["__flash_start"])
        self.assertEqual(struct.unpack_from("<II", image),
                         (symbols["__handler_stack_end"], symbols["reset_handler"] | 1))

    def test_hex_holds_the_same(self) -> None:
        self.run_command("arm-none-eabi-objcopy", "-I", "ihex", "-O", "binary",
                         BUILD / "cairn.hex", "copy")
        self.assertEqual((self.scratch / "copy").read_bytes(), (BUILD / "cairn.bin").read_bytes())

    def test_openocd_accepts_the_scripts(self) -> None:
        # Shutting down before `init` leaves any adapter untouched.
        result = self.run_command("openocd", *SCRIPT_OPTIONS, "-c", "echo [flash list]; shutdown")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stderr, r"\.flash")

    def test_target_programs_the_image(self) -> None:
        tools = self.add_tool("openocd", f'test -f cairn.elf && echo "$@" >"{self.scratch}/log"')
        result = self.run_command(ROOT / "qemu/build", BUILD.name, "flash",
                                  PATH=f"{tools}:{os.environ['PATH']}")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn(" ".join(SCRIPT_OPTIONS) + " -c program {cairn.elf} verify",
                      (self.scratch / "log").read_text())


if __name__ == "__main__":
    unittest.main()
