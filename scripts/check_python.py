"""Says in one sentence why this Python cannot set up `.venv`. Any version can read this file."""

import os
import sys

NEEDED = (3, 11)

if sys.version_info < NEEDED:
    sys.exit(
        "Troyes needs Python 3.11 or newer, and this is "
        + sys.version.split()[0]
        + ": name another, as in `make run PYTHON=python3.12`."
    )
try:
    import ensurepip  # noqa: F401
except ImportError:
    sys.exit("This Python cannot make a .venv: on Debian or Ubuntu, install python3-venv.")
if not os.access(".", os.W_OK):
    sys.exit("Cannot make .venv in " + os.getcwd() + ": it is read-only for this user.")
