"""qemu/setup, on a PATH that holds only stand-ins, so that nothing is really installed."""

import shutil
import unittest

from support import ROOT, CommandTest, Result


class Setup(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.log = self.scratch / "log"
        self.log.touch()
        self.path = self.add_tool("arm-none-eabi-gcc", "echo /lib/nano.specs")
        for name in ["qemu-system-arm", "cmake", "timeout", "flock"]:
            self.add_tool(name, "")
        self.add_tool("id", "echo 0")
        for name in ["bash", "env", "cp"]:
            (self.path / name).symlink_to(str(shutil.which(name)))

    def add_apt(self, installs_ninja: bool = True) -> None:
        install = "cp bin/cmake bin/ninja" if installs_ninja else ":"
        self.add_tool("apt-get", f'echo "apt-get $*" >>log; [ "$2" = update ] || {install}')

    def set_up(self) -> Result:
        return self.run_command(ROOT / "qemu/setup", "image", PATH=str(self.path))

    def test_nothing_missing(self) -> None:
        self.add_apt()
        self.add_tool("ninja", "")
        result = self.set_up()
        self.assertEqual((result.returncode, result.stderr, self.log.read_text()), (0, "", ""))

    def test_updates_then_installs_only_what_is_missing(self) -> None:
        self.add_apt()
        result = self.set_up()
        self.assertEqual((result.returncode, result.stderr),
                         (0, "Installing with apt: ninja-build\n"))
        self.assertRegex(self.log.read_text(),
                         r"\Aapt-get -qq update\napt-get -qq install( -\S+)* ninja-build\n\Z")

    def test_ordinary_user_needs_sudo(self) -> None:
        self.add_apt()
        self.add_tool("id", "echo 1000")
        self.assert_fails(self.set_up(), 1, "no sudo.*: ninja-build")
        self.add_tool("sudo", 'echo sudo >>log; exec "$@"')
        self.assertEqual(self.set_up().returncode, 0)
        self.assertEqual(self.log.read_text().count("sudo\napt-get"), 2)

    def test_without_apt_it_names_what_is_missing(self) -> None:
        self.add_tool("arm-none-eabi-gcc", "echo nano.specs")
        self.assert_fails(self.set_up(), 1, "no apt.*: ninja-build libnewlib-arm-none-eabi\n")

    def test_install_that_did_not_help(self) -> None:
        self.add_apt(installs_ninja=False)
        self.assert_fails(self.set_up(), 1, "still do not work.*: ninja-build")


if __name__ == "__main__":
    unittest.main()
