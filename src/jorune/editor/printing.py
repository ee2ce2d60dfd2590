"""Making the products from the editor, in the background, as `jorune build` does."""

import asyncio
import secrets
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from jorune.build_request import BuildRequest
from jorune.diagnostics import BookError, Report
from jorune.editor.saving import Plain, as_message
from jorune.engine.refusal import Refusal
from jorune.files import is_inside
from jorune.publish.build.plan import Output
from jorune.publish.build.record import Record
from jorune.publish.press_order import press_order


def _request(root: Path, asked: Mapping[str, Any]) -> tuple[BuildRequest, Path]:
    """Return what the page's form asks for, and its folder. Each kind of printing has its own."""
    press = press_order({key: value for key, value in asked.items() if value})
    only, party = [x for x in asked.get("only", "").split(",") if x], asked.get("party", "")
    fights = [[f"{id} x{int(n)}" for id, n in fight] for fight in asked.get("fights", ()) if fight]
    out = root / "build" / (press.printer if press else "tonight" if party else "")
    if (root / "build").is_symlink() or out.is_symlink() or not is_inside(out, root):
        raise Refusal("The book's build folder is a link, so the editor leaves it alone.")
    return BuildRequest(root, out, only=only, fights=fights, party=party, press=press), out


class Printing:
    """One build at a time. `state` is what the page shows of the latest."""

    def __init__(self, root: Path, changed: Callable[[], None]) -> None:
        self.root, self.changed = root, changed
        self.state: Plain = {}
        self._downloads: dict[str, tuple[Path, list[str]]] = {}

    def start(self, asked: Mapping[str, Any]) -> None:
        if self.state.get("is_busy"):
            raise Refusal("Wait for the files that are being made.")
        (request, out), loop = _request(self.root, asked), asyncio.get_running_loop()

        def tell(**state: Any) -> None:
            self.state = state
            with suppress(RuntimeError):  # the editor has been stopped
                loop.call_soon_threadsafe(self.changed)

        def work() -> None:
            unforeseen = "This could not be made, for a reason that the terminal shows."
            result: Plain = {"refusal": unforeseen}
            try:
                edition, report = request.edition()
                outputs, warnings = request.make(
                    edition, lambda _, done, total: tell(is_busy=True, done=done, total=total)
                )
                result = self._made(outputs, Report([*report, *warnings]), out)
            except BookError as error:
                result = self._made([], Report(error.diagnostics), out)
                result["refusal"] = "Nothing was made, because these need mending first."
            except (Refusal, OSError) as error:
                result = {"refusal": str(error)}
            finally:
                tell(**result)

        tell(is_busy=True, done=0, total=0)
        threading.Thread(target=work, daemon=True).start()

    def _made(self, outputs: list[Output], report: Report, out: Path) -> Plain:
        written = [file for entry in Record(out).entries.values() for file in entry.files]
        files = []
        for output in outputs:
            for path in output.paths:
                top, *inside = path.relative_to(out).parts
                token, name = secrets.token_urlsafe(), f"{top}.zip" if inside else top
                names = [x for x in written if x.split("/")[0] == top]
                self._downloads[f"{token}/{name}"] = out, names
                address = f"/made/{token}/{name}"
                files.append({"name": name, "about": output.summary, "address": address})
        return {
            "folder": str(out) if files else "",
            "files": files,
            "findings": [line for output in outputs for line in output.remarks],
            "messages": [as_message(one, self.root) for one in report],
        }

    def download(self, address: str) -> bytes | None:
        """Return a file that was made here, or a folder of them as an archive."""
        out, names = self._downloads.get(address, (self.root, []))
        if not (names := [name for name in names if is_inside(out / name, out)]):
            return None
        if not address.endswith(".zip"):
            return (out / names[0]).read_bytes()
        with ZipFile(stream := BytesIO(), "w") as archive:
            for name in names:
                archive.writestr(name, (out / name).read_bytes())
        return stream.getvalue()
