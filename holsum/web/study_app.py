"""The routes of `holsum collect serve`: the speakers' page with its data, and the owner's pages."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Depends, FastAPI, Form, Header, HTTPException
from fastapi.responses import HTMLResponse, RedirectResponse

from holsum.collecting.page import speaker_page
from holsum.collecting.progress import study_agreement, study_progress
from holsum.collecting.records import Answer, Person, StudyText
from holsum.collecting.study import Study
from holsum.reports.interactive import render_interactive

from .server import new_app

_MOST_BYTES = 2_000_000


@dataclass
class Changes:
    """Holds the answers that a browser has not had acknowledged, and whose they are."""

    name: str
    answers: list[Answer]


def speaker_link(study: Study, url: str) -> str:
    """Return the link that every speaker gets."""
    return f"{url}/read/{study.speaker_token}/"


def owner_link(study: Study, url: str) -> str:
    """Return the link to the owner's page."""
    return f"{url}/owner/{study.owner_token}/"


def study_app(study: Study, url: str, names: Collection[str] = ()) -> FastAPI:
    """Return the application for a study. `url` and `names` are those of a `Listener`."""
    app = new_app(names, _MOST_BYTES, openapi_url=None)
    app.include_router(_speaker_routes(study, url))
    app.include_router(_owner_routes(study, url))
    return app


def _behind_token(folder: str, secret: str) -> APIRouter:
    async def check(token: str) -> None:
        if not secrets.compare_digest(token.encode(), secret.encode()):
            raise HTTPException(404)

    router = APIRouter(prefix=f"/{folder}/{{token}}", dependencies=[Depends(check)])
    # Chat programs often take the last slash off a link.
    router.add_api_route("", lambda: RedirectResponse(f"{secret}/"))
    return router


def _show(view: str, study: Study, url: str, **values: Any) -> HTMLResponse:
    values |= {"view": view, "study": study, "link": speaker_link(study, url)}
    return HTMLResponse(render_interactive(Path(__file__).parent, "owner", **values))


def _speaker_routes(study: Study, url: str) -> APIRouter:
    router, page = _behind_token("read", study.speaker_token), speaker_page(study)

    async def key(authorization: Annotated[str, Header()] = "") -> str:
        return authorization.removeprefix("Bearer ")

    def known(key: Annotated[str, Depends(key)]) -> Person:
        if (person := study.person(key)) is None:
            raise HTTPException(401, "nobody has this key")
        return person

    @router.get("/")
    async def show_page() -> HTMLResponse:
        return HTMLResponse(page)

    # It is not below the owner's link, since browsers print a page's address with it.
    @router.get("/invitation")
    def invitation() -> HTMLResponse:
        code = segno.make_qr(speaker_link(study, url)).svg_data_uri(light="white")
        return _show("invitation", study, url, code=code)

    @router.get("/person")
    def own_answers(person: Annotated[Person, Depends(known)]) -> dict[str, Any]:
        titles = {answer.text: study.texts[answer.text].title for answer in person.answers}
        return {"name": person.name, "answers": person.answers, "titles": titles}

    @router.put("/answers")
    def save(changes: Changes, key: Annotated[str, Depends(key)]) -> list[Answer]:
        """Acknowledge answers, once they are on the disk, with what the study now holds."""
        study.save(key, changes.name, changes.answers)
        sent = {answer.text for answer in changes.answers}
        return [answer for answer in known(key).answers if answer.text in sent]

    @router.post("/next")
    def next_text(person: Annotated[Person, Depends(known)]) -> dict[str, int | None]:
        return {"number": study.assign(person)}

    @router.get("/texts/{number}")
    def text(number: int) -> StudyText:
        if number not in study.texts:
            raise HTTPException(404)
        return study.texts[number]

    return router


def _owner_routes(study: Study, url: str) -> APIRouter:
    router = _behind_token("owner", study.owner_token)

    @router.get("/")
    def overview() -> HTMLResponse:
        progress = study_progress(study)
        agreement = study_agreement(progress.texts)
        return _show("overview", study, url, progress=progress, agreement=agreement)

    @router.get("/text-{number}")
    def votes(number: int) -> HTMLResponse:
        if number not in study.texts:
            raise HTTPException(404)
        text = study_progress(study).texts[number - 1]
        return _show("votes", study, url, progress=text, agreement=study_agreement([text]))

    @router.post("/people")
    def leave_out(
        person: Annotated[int, Form(ge=1, lt=2**63)], left_out: Annotated[bool, Form()]
    ) -> RedirectResponse:
        study.leave_out(person, left_out)
        return RedirectResponse("./#people", 303)

    return router
