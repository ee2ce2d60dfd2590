"""Serving the preview on this machine alone, and reloading the book when a file is saved."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from watchfiles import Change, awatch

from jorune.engine.refusal import Refusal
from jorune.load.folders import is_editor_backup
from jorune.preview.live_book import LiveBook
from jorune.preview.page_images import PageImages
from jorune.preview.routes import Pages

HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        why = "is already in use" if error.errno == errno.EADDRINUSE else "can't be opened"
        raise Refusal(f"port {port} {why}; choose another with --port, or 0 for any") from None


async def watch(
    live: LiveBook, stop: asyncio.Event, then: Callable[[], None] = lambda: None
) -> None:
    """Read the book again after each save, until `stop` is set."""
    root = live.root.resolve()

    def matters(_: Change, path: str) -> bool:
        parts = os.path.relpath(path, root).split(os.sep)  # noqa: PTH206
        return parts[0] != "build" and not any(map(is_editor_backup, parts))

    # The first pass comes when the watch is in place, and catches what was saved before then.
    settled = False
    async for changes in awatch(
        root,
        watch_filter=matters,
        debounce=300,
        step=25,
        stop_event=stop,
        rust_timeout=300,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    ):
        if changes or not settled:
            await asyncio.to_thread(live.reload)
            then()
        settled = True


async def _run(live: LiveBook, images: PageImages, listener: socket.socket) -> None:
    pages = Pages(live, images, lambda: server.should_exit)
    # A page elsewhere could point its own name at this machine; the Host header gives it away.
    guard = Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])
    app = Starlette(routes=pages.routes(), middleware=[guard])
    config = uvicorn.Config(app, log_level="error", lifespan="off", timeout_graceful_shutdown=2)
    server: uvicorn.Server = uvicorn.Server(config)
    stop = asyncio.Event()
    watcher = asyncio.create_task(watch(live, stop))
    # A preview that no longer follows the files would mislead, so it ends with its watcher.
    watcher.add_done_callback(lambda _: setattr(server, "should_exit", True))
    try:
        with pages.sums, pages.downloads:
            await server.serve([listener])
    finally:
        stop.set()
        await watcher


def serve(root: Path, port: int, ready: Callable[[str], None]) -> None:
    """Serve the preview until it is stopped. `ready` is called with its address."""
    with listen(port) as listener:
        live = LiveBook(root)
        images = PageImages(live.plain)
        with images.pool:
            ready(f"http://{HOST}:{listener.getsockname()[1]}/")
            asyncio.run(_run(live, images, listener))
