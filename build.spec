# pyinstaller build.spec: dist/Rummy on Linux, dist/Rummy.exe on Windows, dist/Rummy.app on macOS.

import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from rummy.ui.fonts import FILES as FONT_FILES

root = Path(SPECPATH)
analysis = Analysis(
    [str(root / "rummy" / "__main__.py")],
    pathex=[SPECPATH],
    datas=[
        (root / "assets", "rummy/_assets"),
        *((file, Path(*file.parts[-3:-1])) for file in FONT_FILES.values()),
    ],
)
EXE(PYZ(analysis.pure), analysis.scripts, analysis.binaries, analysis.datas,
    name="Rummy", console=False, upx=False)
