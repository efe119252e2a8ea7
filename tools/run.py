"""Start the game or its tests from a checkout, setting up `.venv` first if need be.

python tools/run.py play [ARGUMENT ...]    the game; arguments go to `hullwalker`
python tools/run.py test [ARGUMENT ...]    the tests; arguments go to pytest
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
OLDEST_PYTHON = (3, 11)


def install(extras: str) -> None:
    """Install the checkout, unless this has been done since it moved or its dependencies changed."""
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up .venv; this happens once.", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "-e", f".{extras}"], cwd=ROOT, check=True)
    stamp.write_bytes(wanted)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Hullwalker needs Python 3.11 or later.")
    what, arguments = sys.argv[1:2], sys.argv[2:]
    if what not in (["play"], ["test"]):
        sys.exit(__doc__)
    try:
        if what == ["play"]:
            install("")
            return subprocess.call([PYTHON, "-m", "hullwalker", *arguments])
        install("[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", *arguments], cwd=ROOT)
    except subprocess.CalledProcessError:
        sys.exit("Setting up .venv failed; the lines above say why.")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
