"""The routes of `holsum serve`: the page, and the JSON interface that it runs on.

The server keeps nothing between requests. The page has each file read once, holds the documents
itself, and sends them with every request.
"""

import asyncio
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, FastAPI, Query, Response, UploadFile
from fastapi.responses import HTMLResponse

from holsum._helpers.files import byte_limit
from holsum._helpers.notes import held_notes
from holsum._helpers.words import count_words
from holsum.contracts.citation import place
from holsum.contracts.document import Document
from holsum.io.sources import read_source
from holsum.key_phrases.ranking import rank_phrases
from holsum.packs import GENERIC, Folders, list_packs
from holsum.reports.interactive import render_interactive
from holsum.reports.paragraphs import paragraph_openings
from holsum.reports.rendering import text_direction
from holsum.summarizer import Summarizer
from holsum.text import Text

from . import schemas
from .guard import json_response
from .server import new_app

Result = dict[str, Any]


@dataclass(frozen=True)
class Library:
    """Calls the library with the settings of whoever started the server."""

    packs: Folders = None
    max_mb: float | None = None
    encoder: str | None = None

    def warm_up(self) -> None:
        """Answer a question, so that a wrong setting fails at the start and not for a visitor."""
        options = schemas.SummaryOptions(method="answer", query="ready")
        with held_notes():
            self.summarize([Document("The server is ready.")], options)

    def read(self, files: Sequence[UploadFile], column: str | None) -> Result:
        """Return the documents in uploaded files."""
        fields = schemas.DocumentData.model_fields
        documents = [{f: getattr(d, f) for f in fields} for d in self._documents(files, column)]
        return {"documents": msgspec.to_builtins(documents)}

    def summarize(self, documents: Sequence[Document], options: schemas.SummaryOptions) -> Result:
        """Return one summary of documents."""
        settings = {name: getattr(options, name) for name in schemas.SummaryOptions.model_fields}
        if options.method == "answer":
            settings["encoder"] = self.encoder
        summary = Summarizer(packs=self.packs, max_mb=self.max_mb, **settings).summarize(documents)
        return {key: value for key, value in summary.to_dict().items() if key != "trace"}

    def summarize_files(self, files: Sequence[UploadFile], options: schemas.FileOptions) -> Result:
        """Return one summary of uploaded files."""
        return self.summarize(self._documents(files, options.column), options)

    def split(self, source: schemas.Source) -> Result:
        """Return every sentence, with its layout."""
        text = self._prepare(source)
        openings = paragraph_openings(text.documents, text.sentences)
        return {
            "language": text.pack.code,
            "directions": [text_direction(document.text) for document in text.documents],
            "sentences": [
                {
                    **{name: getattr(s, name) for name in ("document", "index", "role", "page")},
                    "speaker": s.speaker,
                    "text": line,
                    "place": ", ".join(place(s)),
                    "words": count_words(line),
                    "opens_paragraph": opens,
                }
                for s, line, opens in zip(text.sentences, text.lines, openings, strict=True)
            ],
        }

    def keywords(self, request: schemas.KeywordsRequest) -> Result:
        """Return the key phrases."""
        found = rank_phrases(self._prepare(request), request.count)
        return {"keywords": [{"text": phrase.text, "score": phrase.score} for phrase in found]}

    def _prepare(self, source: schemas.Source) -> Text:
        summarizer = Summarizer(source.language, packs=self.packs, max_mb=self.max_mb)
        return summarizer.prepare(source.to_documents())

    def _documents(self, files: Sequence[UploadFile], column: str | None) -> Sequence[Document]:
        return read_source(files, max_mb=self.max_mb, column=column)


def summary_app(library: Library, names: Collection[str] = (), token: str = "") -> FastAPI:
    """Return the application. With a `token`, all but the health check is below `/TOKEN`."""
    prefix, limit = f"/{token}" if token else "", byte_limit(library.max_mb)
    app = new_app(
        names,
        limit,
        title="holsum",
        summary="Extractive summaries and key phrases. Nothing that is sent is kept.",
        version=version("holsum"),
        openapi_url=f"{prefix}/openapi.json",
    )
    packs = sorted(list_packs(library.packs), key=lambda pack: pack.name)
    languages = {pack.code: pack.name for pack in packs if pack.code != GENERIC}
    page = render_interactive(Path(__file__).parent, "summarize", languages=languages, limit=limit)

    @app.get(f"{prefix}/", include_in_schema=False)
    async def show_page() -> HTMLResponse:
        return HTMLResponse(page)

    @app.head("/health", include_in_schema=False)
    @app.get("/health")
    async def health() -> dict[str, str]:
        """Say that the server is up. This does not wait for work in progress."""
        return {"status": "ok"}

    app.include_router(_interface(library), prefix=f"{prefix}/api")
    return app


def _interface(library: Library) -> APIRouter:
    router = APIRouter(responses={"4XX": {"model": schemas.Refusal}})
    # One job at a time: PDFium is not thread-safe, and Python would run only one anyway.
    worker = ThreadPoolExecutor(1, "holsum")

    async def run(job: Callable[..., Result], *arguments: object) -> Response:
        def with_notes() -> Response:
            with held_notes() as notes:
                return json_response(job(*arguments) | {"notes": notes})

        return await asyncio.wrap_future(worker.submit(with_notes))

    @router.post("/summarize", response_model=schemas.SummaryResult)
    async def summarize(request: schemas.SummaryRequest) -> Response:
        """Make one summary of a text or of several documents."""
        return await run(library.summarize, request.to_documents(), request)

    @router.post("/summarize/files", response_model=schemas.SummaryResult)
    async def summarize_files(
        files: list[UploadFile], options: Annotated[schemas.FileOptions, Query()]
    ) -> Response:
        """Make one summary of uploaded files."""
        return await run(library.summarize_files, files, options)

    @router.post("/read", response_model=schemas.ReadResult)
    async def read(files: list[UploadFile], column: str | None = None) -> Response:
        """Turn uploaded files into the `documents` that the other calls take."""
        return await run(library.read, files, column)

    @router.post("/split", response_model=schemas.SplitResult)
    async def split(source: schemas.Source) -> Response:
        """List every sentence and heading."""
        return await run(library.split, source)

    @router.post("/keywords", response_model=schemas.KeywordsResult)
    async def keywords(request: schemas.KeywordsRequest) -> Response:
        """Find the key phrases."""
        return await run(library.keywords, request)

    return router
