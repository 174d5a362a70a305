"""`holsum serve`: a page and a JSON interface for summarizing."""

import re
import secrets
import sys
from typing import Any

import click

from holsum.cli import options, output
from holsum.cli.serving import require_web_extra, server_options
from holsum.errors import UsageError


@click.command("serve")
@server_options(port=8000)
@click.option(
    "--token",
    envvar="HOLSUM_TOKEN",
    help="The secret in the link. Default: HOLSUM_TOKEN, else random if others can connect.",
)
@options.pack_option
@options.limit_option
@click.option("--encoder", metavar="NAME|DIR", help="A sentence encoder, for questions.")
def command(host: str, port: int, url: str | None, token: str | None, **settings: Any) -> None:
    """Serve a page for summarizing, and a JSON interface."""
    require_web_extra()
    from holsum.web.server import listen
    from holsum.web.summary_app import Library, summary_app

    if token and not re.fullmatch(r"[A-Za-z0-9_-]{16,}", token):
        raise UsageError("the token is unfit; give 16 or more random ASCII letters and digits")
    with listen(host, port, url) as listener:
        token = token or ("" if listener.private else secrets.token_urlsafe(16))
        library = Library(**settings)
        library.warm_up()
        app = summary_app(library, listener.names, token)
        output.emit(f"Open {listener.url}/{token}{'/' if token else ''}")
        sys.stdout.flush()
        listener.run(app)
