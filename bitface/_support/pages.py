"""HTML pages that need no other file, and in which users' text stays text."""

import base64
from typing import Any

from bitface import __version__


def render_page(package: str, template: str, **values: Any) -> str:
    """Fill in a Jinja template that lies in `package`. Every value is escaped."""
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(package, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template(template).render(version=__version__, **values)


def data_url(image: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(image).decode()}"
