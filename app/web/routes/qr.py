"""QR codes, for getting a link onto a phone."""

import asyncio
import io

import segno
from fastapi import APIRouter, Request, Response

from app.rooms import invitation
from app.web import messages
from app.web.bodies import answer, read_body
from app.web.context import registry_of
from app.web.openapi.schema import described

router = APIRouter(prefix="/api")


@router.get("/rooms/{room}/qr.svg", response_class=Response, **described("image/svg+xml"))
async def draw_invitation(request: Request, room: str) -> Response:
    """The room's link as a picture."""
    registry = registry_of(request)
    async with registry.visit(room, fresh=False) as here:
        code = _qr_code(invitation(registry.services, room, here.state.table))
    picture = io.BytesIO()
    code.save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post("/qr", **described(messages.QrCode, messages.QrText))
async def encode_text(request: Request) -> Response:
    """Any text as a QR code. It comes in the body, since a seat's link must stay out of logs."""
    text = (await read_body(request, messages.QrText)).text
    code = await asyncio.to_thread(_qr_code, text)  # the longest takes a tenth of a second
    return answer(messages.QrCode(["".join(map(str, row)) for row in code.matrix]))


def _qr_code(text: str) -> segno.QRCode:
    # Any mask scans well on a screen, and trying all eight takes most of the time.
    return segno.make_qr(text, error="M", mask=2, encoding="utf-8")
