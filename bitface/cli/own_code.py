"""`--system file.py:function`. Only the command line runs a file, never a saved system."""

import inspect
import re
import sys
from functools import cache, partial
from pathlib import Path
from traceback import StackSummary, format_exception_only, walk_tb
from types import ModuleType
from typing import Any

from bitface._support.paths import user_path
from bitface._support.text import some
from bitface.errors import InputError, refusing

MODULE = "bitface_own_system_"


def file_and_name(choice: str) -> tuple[str, str] | None:
    """The two parts of `file.py:function`, or None for any other kind of system."""
    parts = re.fullmatch(r"(.+\.py)(?::([^:/\\]*))?", choice, re.IGNORECASE)
    return parts and (parts[1], parts[2] or "")


def load_own_system(file: str, name: str) -> Any:
    """The function, class or object of that name, once the file has run."""
    if not (path := user_path(file)).is_file():
        raise InputError(f"There is no file {file}. Give its path, as in --system my.py:binarise.")
    module = _run(path.resolve())
    if not hasattr(module, name):
        members = vars(module).items()
        own = [key for key, one in members if getattr(one, "__module__", "") == module.__name__]
        cause = f"{file} has nothing called {name!r}" if name else f"Say what to take from {file}"
        advice = f"It defines {some(own, 10)}" if own else "It defines no function"
        raise InputError(f"{cause}. {advice}. Write --system {file}:{own[0] if own else 'NAME'}.")
    found = getattr(module, name)
    if inspect.isclass(found):
        _check_call(found, [], f"{name} in {file} must be made with no argument")
    elif inspect.isfunction(found):
        _check_call(found, [None], f"{name} in {file} must take one argument, a grey image")
    elif isinstance(found, str):
        raise InputError(f"{name} in {file} is text. Name a function from an image to bits.")
    return found


def own_failure(error: BaseException) -> str | None:
    """What went wrong and at which line, if the error passed through the user's file."""
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        if frame.f_globals.get("__name__", "").startswith(MODULE):
            place = StackSummary.extract(iter([(frame, line)])).format()
            return "".join(["Your code failed.\n", *place, *format_exception_only(error)]).rstrip()
    return None


@cache
def _run(path: Path) -> ModuleType:
    module = ModuleType(f"{MODULE}{_run.cache_info().currsize}")
    # What the file prints stays out of the report, which may be JSON.
    vars(module).update(__file__=str(path), print=partial(print, file=sys.stderr))
    sys.modules[module.__name__] = module
    sys.path.append(str(path.parent))  # Last, so that no file beside it hides a library.
    try:
        code = compile(path.read_bytes(), path, "exec")
    except (SyntaxError, ValueError) as error:
        cause = "".join(format_exception_only(error)).rstrip()
        raise InputError(f"{path} is not valid Python.\n{cause}") from error
    try:
        exec(code, vars(module))
    except SystemExit as error:
        advice = 'Put its main code under `if __name__ == "__main__":`.'
        raise InputError(f"{path} ended the program when it was run. {advice}") from error
    return module


def _check_call(found: Any, arguments: list[Any], rule: str) -> None:
    with refusing(TypeError, rule, "Give any other argument a default."):
        inspect.signature(found).bind(*arguments)
