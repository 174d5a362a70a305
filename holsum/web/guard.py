"""What both servers check in every request, and add to every response."""

import ipaddress
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from holsum._helpers.json_text import to_json

_HEADERS = [
    (b"cache-control", b"no-store"),
    (b"content-security-policy", b"frame-ancestors 'none'"),  # The rest is in each page.
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-robots-tag", b"noindex"),
]


class Guard:
    """Refuses requests from other sites, for other hosts, and with too large a body.

    Args:
        app: The application behind it.
        names: The server's host names. `localhost` and IP addresses are always accepted. Refusing
            other names stops a site from pointing its own at this server (DNS rebinding).
        limit: The most bytes in a request's body.
    """

    def __init__(self, app: ASGIApp, names: Collection[str], limit: int) -> None:
        self._app, self._names, self._limit = app, {"localhost", *map(str.lower, names)}, limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        size = 0

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            size += len(message.get("body", b""))
            if size > self._limit:  # A body in chunks has declared no length.
                raise self._too_large()
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        refusal = self._refusal(scope["method"], Headers(scope=scope))
        app = error_response(refusal.status_code, refusal.detail) if refusal else self._app
        return await app(scope, receive_within_limit, send_with_headers)

    def _refusal(self, method: str, headers: Headers) -> HTTPException | None:
        if not self._is_own(headers.get("host", "localhost")):
            return HTTPException(421, "this is not the server's name; start it with --url")
        if method not in ("GET", "HEAD") and self._is_from_another_site(headers):
            return HTTPException(403, "another site may not post here")
        if int(headers.get("content-length", 0)) > self._limit:
            return self._too_large()
        return None

    def _is_own(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False

    def _is_from_another_site(self, headers: Headers) -> bool:
        """Tell by what browsers add. A program that sends neither header is let through."""
        if site := headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        # Browsers send that header only over TLS or to loopback.
        origin = headers.get("origin")
        return origin is not None and origin.partition("://")[2] != headers.get("host")

    def _too_large(self) -> HTTPException:
        return HTTPException(413, f"more than {self._limit / 1e6:g} MB; send less at a time")


def error_response(status: int, message: str) -> Response:
    """Return the form that every refusal has: an object with one line under `error`."""
    return json_response({"error": message}, status)


def json_response(data: object, status: int = 200) -> Response:
    """Return plain data as JSON. Unlike FastAPI's encoder, this copes with half of an emoji."""
    return Response(to_json(data), status, media_type="application/json")
