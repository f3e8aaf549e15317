"""A template's macros, called for one question and read into nodes."""

import re
from collections.abc import Callable, Hashable, Mapping
from contextlib import nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any

from . import tree
from .commonmark import FindImage
from .markup import Markup
from .templating import blamed, current, environment, user_template

COMMON = "common.md.j2"
_INDENT = re.compile(r"(?m)^[ \t]+(?![-\d \t])")  # but a nested list keeps its own


class Wording:
    """The macros of a bundled template, and of the user's file that rewords some of them, bound to one context."""

    def __init__(self, name: str, folder: Path | None, context: Mapping[str, Any], image: FindImage | None) -> None:
        self.folder, self.markup = folder, Markup(image)
        templates = filter(None, [user_template(folder, name.rpartition("/")[2]), environment().get_template(name)])
        # With no context, Jinja keeps a template's module.
        modules = [self._run(own.make_module, context) if context or folder else own.module for own in templates]
        self._macros = {name: macro for module in reversed(modules) for name, macro in vars(module).items()}

    def _run(self, function: Callable[..., Any], *args: Any) -> Any:
        token = current.set(self.markup)
        try:
            with blamed(self.folder) if self.folder else nullcontext():
                return function(*args)
        finally:
            current.reset(token)

    def has(self, macro: str) -> bool:
        return macro.replace("-", "_") in self._macros

    def blocks(self, macro: str, *args: Any) -> tree.Blocks:
        return self.markup.blocks(self._text(macro, *args))

    def inlines(self, macro: str, *args: Any) -> tree.Inlines:
        return self.markup.inlines(self._text(macro, *args))

    def cells(self, macro: str, *args: Any) -> list[list[tree.Inlines]]:
        return self.markup.cells(self._text(macro, *args))

    def _text(self, macro: str, *args: Any) -> str:
        return _INDENT.sub("", str(self._run(self._macros[macro.replace("-", "_")], *args)))


class Common:
    """The wording that all problems share. A bundled macro depends only on its arguments, so its nodes are kept."""

    def __init__(self, folder: Path | None, image: FindImage | None = None) -> None:
        self._own = Wording(COMMON, folder, {}, image) if folder else None

    def blocks(self, macro: str, *args: Hashable) -> tree.Blocks:
        return self._own.blocks(macro, *args) if self._own else _bundled(Wording.blocks, macro, *args)

    def inlines(self, macro: str, *args: Hashable) -> tree.Inlines:
        return self._own.inlines(macro, *args) if self._own else _bundled(Wording.inlines, macro, *args)

    def cells(self, macro: str) -> list[list[tree.Inlines]]:
        return self._own.cells(macro) if self._own else _bundled(Wording.cells, macro)


@lru_cache(maxsize=1024, typed=True)
def _bundled(form: Callable[..., Any], macro: str, *args: Hashable) -> Any:
    return form(Wording(COMMON, None, {}, None), macro, *args)
