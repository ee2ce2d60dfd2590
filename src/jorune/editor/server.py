"""Serving the editor on this machine alone, and letting only its owner's page make requests."""

import asyncio
import json
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from jorune.diagnostics import BookError
from jorune.editor import starting
from jorune.editor.requests import ABOUT_A_BOOK, Editor
from jorune.engine.refusal import Refusal
from jorune.load import limits
from jorune.preview.server import HOST, listen

USUAL_PORT = 8001
PAGE = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
# Nothing of a book's is ever sent as HTML or as a script, and only our own scripts may run.
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_KEPT = HEADERS | {"Cache-Control": "private, max-age=86400, immutable"}


def _json(value: object, status: int = 200) -> Response:
    return Response(json.dumps(value), status, HEADERS, "application/json")


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.IMAGE_BYTES:
            raise Refusal(f"This is over the limit of {limits.IMAGE_BYTES // 10**6} MB.")
    return bytes(body)


class _Routes:
    def __init__(self, editor: Editor, secret: str, port: int) -> None:
        self.editor, self.secret = editor, secret.encode()
        self.origins = [f"http://{host}:{port}" for host in (HOST, "localhost")]
        self.files = {file.name: file for file in PAGE.iterdir() if file.suffix in _TYPES}

    def routes(self) -> list[Route]:
        return [
            Route("/ask/{name}", self.ask, methods=["POST"]),
            Route("/pages/{key}/{index:int}", self.picture),
            Route("/fonts/{name}", self.font),
            Route("/made/{address:path}", self.download),
            Route("/{name:path}", self.file),
        ]

    async def _answer(self, name: str, request: Request) -> object:
        editor, query = self.editor, request.query_params
        if name in (*ABOUT_A_BOOK, "upload") and query.get("book") != editor.desk.outline()["id"]:
            comfort = "What you typed is kept in this browser."
            raise Refusal(f"Another book has been opened since. {comfort}")
        if name == "upload":
            return await editor.upload(query["purpose"], query["name"], await _body(request))
        if name not in (*ABOUT_A_BOOK, "state", "schemas", "choose"):
            raise Refusal("There is no such request.")
        return await getattr(editor, name)(dict(json.loads(await _body(request))), request)

    async def ask(self, request: Request) -> Response:
        given = request.headers.get("x-secret", "").encode()
        has_secret = secrets.compare_digest(given, self.secret)
        if not has_secret or request.headers.get("origin") not in self.origins:
            return _json({"refusal": "Open the address that `jorune edit` printed."}, 403)
        try:
            return _json(await self._answer(request.path_params["name"], request))
        except BookError as error:
            refusal = " ".join(one.message for one in error.diagnostics[:3])
        except Refusal as error:
            refusal = str(error)
        except OSError as error:
            where = error.filename or "The disk"
            refusal = f"{where}: {error.strerror}; check that it may be written."
        except (
            ClientDisconnect,
            LookupError,
            TypeError,
            ValueError,
            AttributeError,
            RecursionError,
        ):
            refusal = "That request could not be understood; reload the page."
        return _json({"refusal": refusal}, 400)

    def _sent(self, content: bytes | None, media_type: str, headers: dict[str, str]) -> Response:
        if content is None:
            return Response("There is no such page.", 404, HEADERS, "text/plain")
        return Response(content, 200, headers, media_type)

    async def picture(self, request: Request) -> Response:
        desk = self.editor.open_desk
        picture = await desk.spreads.picture(**request.path_params) if desk else None
        return self._sent(picture, "image/jpeg", _KEPT)

    async def font(self, request: Request) -> Response:
        desk = self.editor.open_desk
        faces = desk.live.edition.book.settings.fonts if desk else ()
        face = next((one for one in faces if f"/{one.url}" == request.url.path), None)
        content = face.file.read_bytes() if face and face.file.is_file() else None
        return self._sent(content, "font/ttf", _KEPT)

    def download(self, request: Request) -> Response:
        desk, content = self.editor.open_desk, None
        with suppress(OSError):
            content = desk.printing.download(request.path_params["address"]) if desk else None
        headers = HEADERS | {"Content-Disposition": "attachment"}
        return self._sent(content, "application/octet-stream", headers)

    async def file(self, request: Request) -> Response:
        file = self.files.get(request.path_params["name"] or "index.html")
        content, media_type = (file.read_bytes(), _TYPES[file.suffix]) if file else (None, "")
        return self._sent(content, media_type, HEADERS)


class _Server(uvicorn.Server):
    """A server that ends the page's waiting requests as it stops, so that it stops at once."""

    editor: Editor

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.editor.is_closing = True
        self.editor.changed()
        await super().shutdown(sockets)
        await self.editor.open_book(None)


async def _run(given: Path | None, listener: socket.socket, secret: str) -> None:
    editor = Editor(given)
    # A page elsewhere could point its own name at this machine; the Host header gives it away.
    guard = Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])
    routes = _Routes(editor, secret, listener.getsockname()[1]).routes()
    app = Starlette(routes=routes, middleware=[guard])
    config = uvicorn.Config(app, log_level="error", lifespan="off", timeout_graceful_shutdown=2)
    server = _Server(config)
    server.editor = editor
    try:
        await editor.open_book(starting.book_to_open(given))
        await server.serve([listener])
    finally:
        await editor.open_book(None)


def serve(given: Path | None, port: int | None, ready: Callable[[str], None]) -> None:
    """Serve the editor until it is stopped. `ready` is called with its address and secret."""
    try:
        listener = listen(USUAL_PORT if port is None else port)
    except Refusal:
        if port is not None:
            raise
        listener = listen(0)
    with listener:
        secret = secrets.token_urlsafe()
        ready(f"http://{HOST}:{listener.getsockname()[1]}/#secret={secret}")
        asyncio.run(_run(given, listener, secret))
