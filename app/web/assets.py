"""The files of `frontend/`, compressed once and revalidated by ETag."""

import gzip
import hashlib
import mimetypes
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache, partial
from importlib.metadata import version
from pathlib import Path

import brotli  # type: ignore[import-untyped]
from starlette.requests import Request
from starlette.responses import Response

from app.web.comments import without_comments
from app.web.sheets import with_imports

# Some systems' own tables get these wrong, and a browser refuses a module of another type.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_ALREADY_COMPRESSED = (".jpg", ".png", ".webp", ".woff2")
_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": brotli.compress,  # an eighth smaller, but slow, and offered only over HTTPS or loopback
    "gzip": partial(gzip.compress, mtime=0),
}
_LONGEST_NAME = 200  # resolving a path is quadratic in its depth


@dataclass(frozen=True, slots=True)
class Asset:
    media_type: str
    body: bytes
    compressed: dict[str, bytes | None]
    """By encoding, the best first. None until a client asks for it."""
    etag: str

    @classmethod
    def of(cls, name: str, body: bytes, encodings: Iterable[str] = _COMPRESSORS) -> "Asset":
        suffix = Path(name).suffix
        media_type = _MEDIA_TYPES.get(suffix) or mimetypes.guess_type(name)[0]
        if suffix in _ALREADY_COMPRESSED:
            encodings = ()
        etag = f'W/"{hashlib.sha256(body).hexdigest()[:10]}"'
        return cls(media_type or "application/octet-stream", body, dict.fromkeys(encodings), etag)

    def response(self, request: Request, status: int = 200) -> Response:
        headers = {"cache-control": "no-cache", "etag": self.etag, "vary": "accept-encoding"}
        if status == 200 and self.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        for encoding, body in self.compressed.items():
            if encoding in request.headers.get("accept-encoding", ""):
                body = self.compressed[encoding] = body or _COMPRESSORS[encoding](self.body)
                headers["content-encoding"] = encoding
                return Response(body, status, headers, self.media_type)
        return Response(self.body, status, headers, self.media_type)


class Assets:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self.release = f"{version('troyes')}+{self._fingerprint()}"

    def find(self, name: str) -> Asset | None:
        """Looks at the disk each time, so that an edited file shows without a restart."""
        if len(name) > _LONGEST_NAME:
            return None
        try:
            path = (self._folder / name).resolve()
            if not path.is_relative_to(self._folder):
                return None
            asset = _current(path)
            if path.suffix != ".css":
                return asset
            return _sheet(with_imports(asset.body, lambda part: _current(path.parent / part).body))
        except (OSError, ValueError):
            return None

    def _fingerprint(self) -> str:
        digest = hashlib.sha256()
        for path in sorted(self._folder.rglob("*")):
            if path.is_file():
                digest.update(path.relative_to(self._folder).as_posix().encode())
                digest.update(path.read_bytes())
        return digest.hexdigest()[:10]


def _current(path: Path) -> Asset:
    return _load(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=128)
def _sheet(body: bytes) -> Asset:
    return Asset.of("sheet.css", body)


@lru_cache(maxsize=1024)
def _load(path: Path, _modified: int) -> Asset:
    return Asset.of(path.name, without_comments(path.suffix, path.read_bytes()))
