"""A school's computer under Wine: the download on a read-only share, beside another Python."""

import json
import os
import shutil
import subprocess
import zipfile
from contextlib import suppress
from subprocess import PIPE

from tests.x11 import RealWindow, eventually, running

FOLDER = "Maths & Géométrie (é и)"
# The share has a drive letter, as Wine 8 cannot load Python's libraries from \\server\share.
SHARED = rf"S:\{FOLDER}\Hypotenuse"
# Wine's Python needs pipes for its input and output.
PIPES = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}
# Root may write anywhere, unless it gives up that right.
AS_A_PUPIL = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
POISON = "import os; os._exit(77)"
READ_THE_BOX = """
import ctypes, json
user, words = ctypes.windll.user32, ctypes.create_unicode_buffer(4000)
user.GetDlgItemTextW(user.FindWindowW("#32770", "Hypotenuse"), 0xFFFF, words, len(words))
print(json.dumps(words.value))
"""


def in_wine(path):
    return f"Z:{path}".replace("/", "\\")


class School:
    def __init__(self, root, screen):
        self.share, self.prefix = root / "share", root / "wine"
        self.top = self.share / FOLDER / "Hypotenuse"
        (root / "home").mkdir()
        dropped = ("SDL_VIDEODRIVER", "PYTHONPATH", "HYPOTENUSE_CONFIG_DIR", "VIRTUAL_ENV")
        self.environment = {name: screen[name] for name in screen.keys() - dropped} | {
            "WINEPREFIX": str(self.prefix),
            "HOME": str(root / "home"),
            "LC_ALL": "C.UTF-8",
        }
        with zipfile.ZipFile(os.environ["WINDOWS_ZIP"]) as archive:
            archive.extractall(self.top.parent)
        subprocess.run(["chmod", "-R", "a-w", self.share], check=True)

        self.prefix.mkdir()
        subprocess.run([*AS_A_PUPIL, "wineserver", "-p"], env=self.environment, check=True)
        # Windows' services start now, and would hold the pipes of a later command open.
        self._quietly("wine", "wineboot")
        (self.prefix / "dosdevices/s:").symlink_to(self.share)
        (self.user,) = (each.parent for each in self.prefix.glob("drive_c/users/*/AppData"))
        self.documents = self.user / "Documents"
        self.settings = self.user / "AppData/Local/hypotenuse"
        self._install_another_python(root / "other")
        self.environment["WINEPATH"] += rf";{SHARED}\commands"

    def _quietly(self, *command):
        streams = dict.fromkeys(PIPES, subprocess.DEVNULL)
        subprocess.run([*AS_A_PUPIL, *command], env=self.environment, check=True, **streams)

    def _install_another_python(self, other):
        """Using its files ends the process, but for a module that only the registry offers."""
        packages = self.user / "AppData/Roaming/Python/Python311/site-packages"
        for folder in (other / "registered", packages):
            folder.mkdir(parents=True)
        for file in (other / "random.py", packages / "other.pth", self.documents / "random.py"):
            file.write_text(POISON)
        for name in ("python.exe", "python311.dll", "sqlite3.dll", "zlib.dll"):
            (other / name).write_text("This is not a program.")
        (other / "registered/only_theirs.py").touch()
        key = r"HKCU\Software\Python\PythonCore\3.11\PythonPath\Other"
        self._quietly("wine", "reg", "add", key, "/ve", "/d", in_wine(other / "registered"), "/f")
        # With this, conda's Python reads the registry as any other does.
        self.environment["CONDA_PY_ALLOW_REG_PATHS"] = "1"
        variables = ("PYTHONHOME", "PYTHONPATH", "TCL_LIBRARY", "WINEPATH")
        self.environment |= dict.fromkeys(variables, in_wine(other))

    def close(self):
        for option in ("-k", "-w"):
            subprocess.run(["wineserver", option], env=self.environment)
        subprocess.run(["chmod", "-R", "u+w", self.share], check=True)
        for folder in (self.share, self.prefix):
            shutil.rmtree(folder)

    def start(self, *words, cwd=None):
        command = [*AS_A_PUPIL, "wine", *words]
        return running(command, self.environment, cwd=cwd or self.top, **PIPES)

    def typed(self, *words, cwd):
        """The exit status and the output of a command in a terminal."""
        with self.start("cmd", "/c", *words, cwd=cwd) as process:
            output, error = process.communicate(timeout=90)
        return process.returncode, (output + error).decode("cp1252", "replace")

    def python(self, *words, python=rf"{SHARED}\program\python.exe"):
        with self.start(python, *words) as process:
            output, error = process.communicate(timeout=90)
        assert process.returncode == 0, error.decode("cp1252")
        return output.decode("cp1252")

    def window(self, title):
        return TitledWindow(title, self.environment)

    def message_box(self):
        """Gives its words, and then closes it."""
        box = self.window("^Hypotenuse$")
        words = json.loads(self.python("-c", READ_THE_BOX))
        box.keys("Return")
        return words


class TitledWindow(RealWindow):
    """The launcher's process is not the one that has the window."""

    def __init__(self, title, environment):
        self.title, self.environment = title, environment
        eventually(lambda: self.picture().getbbox(), 60)
        self.id = eventually(self._focused)

    def titles(self):
        """Of every window on the screen."""
        found = self.xdotool("search", "--onlyvisible", "--name", ".").split()
        return [self.xdotool("getwindowname", each).strip() for each in found]

    def _focused(self):
        with suppress(subprocess.CalledProcessError):
            found = self.xdotool("search", "--onlyvisible", "--name", self.title).split()[0]
            self.xdotool("windowfocus", "--sync", found)
            return found
