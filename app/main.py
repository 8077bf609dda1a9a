"""The application for any ASGI server: `uvicorn app.main:app`."""

import sys

from app.web.application import create_app
from app.web.startup import CannotStart

try:
    app = create_app(migrates=True)
except CannotStart as error:
    sys.exit(str(error))
