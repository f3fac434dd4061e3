"""The page as one script and one style sheet, which loads at a quarter of the cost of its files.

Every server of conftest.py has it, but `shipped_server`.
"""

import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
ESBUILD = ROOT / "node_modules/.bin/esbuild"
SHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)">')


def packed_page(folder):
    """Writes a `shutbox_web` into the folder, and gives the variables that make a server use it."""
    if not ESBUILD.exists():
        return {}
    static = shutil.copytree(ROOT / "clients/web/shutbox_web", folder / "shutbox_web") / "static"
    shutil.copytree(ROOT / "clients/js/shutbox_js/sdk", static / "sdk", dirs_exist_ok=True)
    flags = ["--bundle", "--format=esm", "--tree-shaking=false", "--keep-names"]
    script = subprocess.check_output([ESBUILD, static / "js/main.js", *flags])
    (static / "js/main.js").write_bytes(script)

    start = (static / "index.html").read_text()
    sheets = [(static / name).read_text() for name in SHEET.findall(start)]
    (static / "css/all.css").write_text("".join(sheets))
    one_sheet = '<link rel="stylesheet" href="css/all.css"></head>'
    (static / "index.html").write_text(SHEET.sub("", start).replace("</head>", one_sheet))
    return {"PYTHONPATH": folder}
