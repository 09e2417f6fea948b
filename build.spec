# pyinstaller build.spec: dist/Rummy on Linux, dist/Rummy.exe on Windows, dist/Rummy.app on macOS.
# With `-- --folder` it makes the folder that an installer holds, which starts sooner.

import os
import subprocess
import sys
from pathlib import Path

import pygame

sys.path.insert(0, SPECPATH)

from rummy import __version__
from rummy.assets import asset
from rummy.ui.paint.fonts import FILES as FONT_FILES
from tools.shipping.licences import licences

work = Path(workpath)
in_a_folder = "--folder" in sys.argv

# One file is unpacked at every launch, so each library left out is time saved.
# These are imported somewhere in numpy, filelock, tqdm or Python, on paths that Rummy never takes.
UNUSED = [
    *("PIL", "setuptools", "pkg_resources", "typing_extensions", "yaml", "psutil", "rich"),
    *("IPython", "matplotlib", "pandas", "scipy", "numba", "llvmlite", "pytest", "hypothesis"),
    *("_sqlite3", "_ssl", "_hashlib", "_bz2", "_lzma", "pyexpat", "readline", "tkinter", "curses"),
    *("numpy.f2py", "numpy.testing", "numpy.fft"),
]

analysis = Analysis(
    [str(Path(SPECPATH, "rummy", "__main__.py"))],
    pathex=[SPECPATH],
    datas=[
        (asset(), "rummy/_assets"),
        *((file, Path(*file.parts[-3:-1])) for file in FONT_FILES.values()),
    ],
    excludes=UNUSED,
)
# This hook would load multiprocessing at every launch. __main__.py imports it when it is needed.
(hook,) = (script for script in analysis.scripts if script[0] == "pyi_rth_multiprocessing")
analysis.scripts.remove(hook)
analysis.pure.append((*hook[:2], "PYMODULE"))
# pygame's hook adds its default font, which is under the GPL and is never used.
analysis.datas = [file for file in analysis.datas if Path(file[0]).name != "freesansbold.ttf"]
modules = PYZ(analysis.pure)

notices = Path(DISTPATH, "Rummy-licences.txt")
notices.write_text(licences(name for name, *_ in analysis.pure), "utf-8")
analysis.datas.append((notices.name, str(notices), "DATA"))

icon = work / "icon.png"
pygame.image.save(pygame.image.load_sized_svg(asset("icon.svg"), (1024, 1024)), icon)
always = {"name": "Rummy", "console": False, "upx": False}


def stripped(name, source, kind):
    """Python's own libraries, less any debugging symbols. Those from wheels break if stripped."""
    if not name.startswith(("libpython", "python3")):
        return name, source, kind
    smaller = work / Path(name).name
    subprocess.run(["strip", "-o", smaller, source], check=True)
    return name, str(smaller), kind


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    number = (*map(int, __version__.split(".")), 0)
    words = {
        "ProductName": "Rummy",
        "FileDescription": "Rummy",
        "InternalName": "Rummy",
        "OriginalFilename": "Rummy.exe",
        "FileVersion": __version__,
        "ProductVersion": __version__,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=number, prodvers=number),
        [info.StringFileInfo([english]), languages],
    )


def assemble(binaries, **details):
    if in_a_folder:
        program = EXE(modules, analysis.scripts, exclude_binaries=True, **always, **details)
        COLLECT(program, binaries, analysis.datas, name="Rummy", upx=False)
    else:
        EXE(modules, analysis.scripts, binaries + analysis.datas, **always, **details)


if sys.platform == "darwin":
    # An app is a folder already, so nothing needs unpacking.
    program = EXE(modules, analysis.scripts, exclude_binaries=True, **always)
    BUNDLE(
        COLLECT(program, analysis.binaries, analysis.datas, name="Rummy", upx=False),
        name="Rummy.app",
        icon=str(icon),
        version=__version__,
        bundle_identifier="rummy-table.Rummy",
        info_plist={
            "CFBundleVersion": __version__,
            # The installer sets this, and then chooses wheels that run there.
            "LSMinimumSystemVersion": os.environ.get("MACOSX_DEPLOYMENT_TARGET", "14.0"),
            "LSApplicationCategoryType": "public.app-category.card-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Rummy game",
                    "CFBundleTypeExtensions": ["rummy"],
                    "CFBundleTypeRole": "Viewer",
                }
            ],
        },
    )
elif sys.platform == "win32":
    assemble(analysis.binaries, icon=str(icon), version=windows_details())
else:
    # The player's own C++ library must be used: their graphics and sound drivers depend on it.
    analysis.exclude_system_libraries(list_of_exceptions=["libffi*"])
    assemble([stripped(*binary) for binary in analysis.binaries])
