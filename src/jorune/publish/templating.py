"""Rendering templates in a sandbox. A book may replace any of the shipped ones."""

import re
import traceback
from collections.abc import Mapping
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.bccache import MemcachedBytecodeCache
from jinja2.sandbox import ImmutableSandboxedEnvironment

from jorune.diagnostics import BookError, Place, fault, shortened
from jorune.model.assets import WITHDRAWN, TemplateFile


class _Compiled(dict[str, bytes]):
    """A store of compiled templates, so that the editor compiles only one that changed."""

    set = dict.__setitem__


class _Unknown(StrictUndefined):
    """A name that we don't supply. It is false in a condition, and an error anywhere else."""

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


_COMPILED = MemcachedBytecodeCache(_Compiled())  # type: ignore[arg-type]


class Renderer:
    """A sandbox that renders a book's templates, and reports a failure at its line."""

    def __init__(self, files: Mapping[str, TemplateFile]) -> None:
        self.files = files
        self.environment = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(lambda name: (self.text(name), name, lambda: True)),
            autoescape=lambda name: not str(name).endswith((".css.j2", ".js")),
            undefined=_Unknown,
            bytecode_cache=_COMPILED,
            trim_blocks=True,
            lstrip_blocks=True,
        )

    def text(self, name: str) -> str:
        """Return a template file's text, without rendering it."""
        if name not in self.files:
            raise TemplateNotFound(name)
        return self.files[name].content.decode(errors="replace")

    def place(self, name: str, line: int = 1) -> Place:
        excerpt = self.text(name).split("\n")[line - 1 : line] or [""]
        return Place(self.files[name].path, line, 1, len(excerpt[0]), excerpt[0])

    def render(self, name: str, shared: Mapping[str, Any], own: Mapping[str, Any]) -> str:
        try:
            # As globals, the shared variables reach the macros too.
            self.environment.globals.update(shared)
            return self.environment.get_template(name).render(own)
        except BookError:
            raise
        except Exception as error:  # a book's template can raise anything
            raise self._explained(name, error) from None

    def _explained(self, name: str, error: Exception) -> BookError:
        """Turn an exception from rendering into an error at the template's line."""
        frames = traceback.extract_tb(error.__traceback__)
        spots = [(f.filename, f.lineno or 1) for f in frames if f.filename in self.files]
        problem, missing = str(error), ""
        if isinstance(error, TemplateSyntaxError):
            spots, problem = [(error.name or name, error.lineno)], str(error.message)
        elif isinstance(error, TemplateNotFound):
            problem, missing = f"there is no template `{error.name}`", str(error.name)
        elif unknown := re.search(r"has no attribute '(\w+)'|'(\w+)' is undefined", problem):
            missing = unknown[1] or unknown[2]
            problem = f"there is no `{missing}` here (see docs/templates.md)"
        remedy = WITHDRAWN.get(missing, "mend the book's template")
        remedy += ", or delete this template to use the shipped one"
        place = self.place(*(spots or [(name, 1)])[-1])
        return fault(place, "template", f"this template fails: {shortened(problem, 200)}", remedy)
