"""Setting up an application with the guard and the error messages, and running it."""

import ipaddress
import socket
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from holsum._helpers.notes import note
from holsum.collecting.study import StorageError
from holsum.errors import HolsumError, PluginError, UsageError

from .guard import Guard, error_response


@dataclass(frozen=True)
class Listener:
    """Holds an open socket and the way to reach it.

    Attributes:
        url: What links begin with. It does not end in a slash.
        names: The host names that requests may use.
        private: Whether only this computer is meant to reach it.
    """

    socket: socket.socket
    url: str
    names: tuple[str, ...]
    private: bool

    def run(self, app: FastAPI) -> None:
        """Serve until Ctrl-C. No request is logged, since the paths hold tokens."""
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            lifespan="off",
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([self.socket])


@contextmanager
def listen(host: str, port: int, url: str | None = None) -> Iterator[Listener]:
    """Open the port first, so that a link works as soon as it is printed. Port 0 is any free one.

    `url` is the address by which people reach the server, if a proxy stands before it.
    """
    public_name = url and _host_name(url)
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_STREAM
        )[0]
        # asyncio turns Nagle's algorithm off only for a socket whose protocol is named.
        opened = socket.create_server(address, family=family).detach()
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise HolsumError(
            f"cannot listen on {host}, port {port}: {cause.partition(' (')[0]};"
            " give another --host or --port"
        ) from error
    with socket.socket(family, kind, protocol, opened) as listening:
        bound, port = listening.getsockname()[:2]
        ip = ipaddress.ip_address(bound)
        name = socket.gethostname() if ip.is_unspecified else host
        if not (url or ip.is_loopback):
            note(
                "the traffic is not encrypted; outside a network that you trust, put TLS before it"
            )
        own_url = f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
        names = (name, public_name) if public_name else (name,)
        yield Listener(listening, (url or own_url).rstrip("/"), names, ip.is_loopback and not url)


def _host_name(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname:
            return parts.hostname.encode("idna").decode()
    raise UsageError(f"the URL is {url!r}; give one such as https://example.org")


def new_app(names: Collection[str], limit: int, **settings: Any) -> FastAPI:
    """Return a guarded application without routes. `settings` are FastAPI's."""
    # FastAPI's own documentation pages load their scripts from elsewhere.
    app = FastAPI(docs_url=None, redoc_url=None, redirect_slashes=False, **settings)
    app.add_middleware(Guard, names=names, limit=limit)
    for kind in (HTTPException, RequestValidationError, HolsumError):
        app.add_exception_handler(kind, _refuse)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        unknown = error.status_code == 404
        return error_response(error.status_code, "check the link" if unknown else error.detail)
    if isinstance(error, RequestValidationError):
        return error_response(422, _first_fault(error))
    if isinstance(error, PluginError | StorageError):  # These name the server's own files.
        note(str(error))
        return error_response(500, "the server failed; its terminal says why")
    return error_response(422, str(error))


def _first_fault(error: RequestValidationError) -> str:
    """Return one line, without the request's text, which FastAPI would send back whole."""
    fault = error.errors()[0]
    if fault["type"] == "json_invalid" or isinstance(fault.get("input"), bytes):
        return "the body is not JSON; send an object, with Content-Type: application/json"
    place = ".".join(map(str, fault["loc"][1:])) or "the body"
    return f"{place[:100]}: {fault['msg'].removeprefix('Value error, ')}"
