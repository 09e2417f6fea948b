"""How a player on each system installs Rummy, opens a game file, presses a key and uninstalls."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from rummy import __version__
from tools.shipping.debian import NAME
from tools.shipping.screen import Screen, check, until, virtual_screen


class System(Protocol):
    program: Path  # the folder that it is installed in

    def install(self, installer: Path) -> None: ...
    def check_entries(self) -> None: ...
    def open(self, file: Path) -> None: ...
    def press_s(self) -> None: ...
    def close(self) -> None: ...
    def uninstall(self) -> None: ...


def _run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True, stdin=subprocess.DEVNULL)


class Linux:
    program = Path("/usr/lib", NAME)

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def install(self, installer: Path) -> None:
        self._as_root(
            "apt-get", "install", "-qq", "--reinstall", "--no-install-recommends", installer
        )

    def check_entries(self) -> None:
        _run("desktop-file-validate", f"/usr/share/applications/{NAME}.desktop")
        _run("appstreamcli", "validate", "--no-net", *Path("/usr/share/metainfo").glob("*rummy*"))
        icon = Path(f"/usr/share/icons/hicolor/scalable/apps/{NAME}.svg")
        check(icon.exists(), "it has a valid menu entry, valid AppStream data and an icon")
        check(__version__ in _run("/usr/bin/rummy", "--version"), "it is the command rummy")

    def open(self, file: Path) -> None:
        subprocess.run(["gio", "open", file], check=True)

    def press_s(self) -> None:
        self._screen.press("s")

    def close(self) -> None:
        until(
            "it to close", lambda: not self._screen.window(), lambda: self._screen.press("ctrl+q")
        )

    def uninstall(self) -> None:
        self._as_root("dpkg", "--purge", NAME)

    def _as_root(self, *command: str | Path) -> None:
        _run(*["sudo"] * (_run("id", "-u") != "0\n"), *command)


class Mac:
    program = Path("/Applications/Rummy.app")
    _SERVICES = Path("/System/Library/Frameworks/CoreServices.framework/Frameworks")

    def install(self, installer: Path) -> None:
        """As the Finder does when the app is dragged to the link, and Replace is chosen."""
        with TemporaryDirectory() as disk:
            _run("hdiutil", "attach", "-nobrowse", "-mountpoint", disk, installer)
            try:
                shutil.rmtree(self.program, ignore_errors=True)
                _run("ditto", Path(disk, "Rummy.app"), Path(disk, "Applications", "Rummy.app"))
            finally:
                _run("hdiutil", "detach", "-force", disk)

    def check_entries(self) -> None:
        _run(self._SERVICES / "LaunchServices.framework/Support/lsregister", "-f", self.program)
        _run("codesign", "--verify", "--deep", self.program)
        version = _run("defaults", "read", self.program / "Contents/Info", "CFBundleVersion")
        check(version.strip() == __version__, "the app is whole, and has its version")

    def open(self, file: Path) -> None:
        _run("open", file)

    def press_s(self) -> None:
        _run("open", self.program)  # brings it to the front
        _run("osascript", "-e", 'tell application "System Events" to keystroke "s"')

    def close(self) -> None:
        _run(
            "osascript",
            "-e",
            'tell application "System Events" to keystroke "q" using command down',
        )

    def uninstall(self) -> None:
        shutil.rmtree(self.program)


if sys.platform == "win32":
    import winreg
    from ctypes import byref, c_ulong, windll

    _KEY_DOWN, _KEY_UP, _CLOSE, _SYNCHRONIZE = 0x100, 0x101, 0x10, 0x100000
    _SCAN_CODE_OF_S = 0x1F

    class Windows:
        program = Path(os.environ["LOCALAPPDATA"], "Programs", "Rummy")
        _SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Rummy.lnk")
        _LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Rummy"

        def install(self, installer: Path) -> None:
            self._installer = installer
            _run(installer, "/S")

        def check_entries(self) -> None:
            check(self._SHORTCUT.exists(), "it is in the Start menu")
            listed = self._registry(self._LISTING, "DisplayVersion")
            check(listed == __version__, "it is listed among the installed apps")

        def open(self, file: Path) -> None:
            if not hasattr(windll.ntdll, "wine_get_version"):
                os.startfile(file)
                return
            # Wine 8 ignores one person's file types, so the lookup that Windows makes is made here.
            kind = self._registry(r"Software\Classes\.rummy", "")
            command = self._registry(rf"Software\Classes\{kind}\shell\open\command", "")
            subprocess.Popen(str(command).replace("%1", str(file)))

        def press_s(self) -> None:
            for message, flags in ((_KEY_DOWN, 1), (_KEY_UP, 0xC0000001)):
                key = ord("S"), c_ulong(_SCAN_CODE_OF_S << 16 | flags)
                windll.user32.PostMessageW(self._window(), message, *key)

        def close(self) -> None:
            files = set(self.program.rglob("*"))
            refused = subprocess.run([self._installer, "/S"]).returncode
            check(refused and files == set(self.program.rglob("*")), "setup spares an open game")
            window, owner = self._window(), c_ulong()
            windll.user32.GetWindowThreadProcessId(window, byref(owner))
            process = windll.kernel32.OpenProcess(_SYNCHRONIZE, False, owner)
            windll.user32.PostMessageW(window, _CLOSE, 0, 0)
            until("it to close", lambda: windll.kernel32.WaitForSingleObject(process, 0) == 0)
            windll.kernel32.CloseHandle(process)

        def uninstall(self) -> None:
            _run(self.program / "Uninstall.exe", "/S")  # it returns at once, and works on
            until("the listing to go", lambda: not self._registry(self._LISTING, "DisplayName"))
            left = self._SHORTCUT.exists() or self._registry(r"Software\Classes\.rummy", "")
            check(not left, "it has left the Start menu, the installed apps and the file types")

        def _window(self) -> int:
            return int(until("the window", lambda: windll.user32.FindWindowW("pygame", None)))

        def _registry(self, key: str, name: str) -> object:
            try:
                with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
                    return winreg.QueryValueEx(opened, name)[0]
            except OSError:
                return None


@contextmanager
def this_system() -> Iterator[System]:
    """On Linux the player has a home and a screen of their own."""
    os.environ.pop("RUMMY_HOME", None)
    if sys.platform == "win32":
        yield Windows()
    elif sys.platform == "darwin":
        yield Mac()
    else:
        with virtual_screen() as screen, TemporaryDirectory() as home:
            for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "WAYLAND_DISPLAY"):
                os.environ.pop(name, None)
            os.environ.update(HOME=home, DISPLAY=screen.display, SDL_AUDIODRIVER="absent")
            # With no session bus, D-Bus would start one, which outlives the game.
            os.environ["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
            yield Linux(screen)
