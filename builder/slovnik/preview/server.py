"""The preview's HTTP server, bound to loopback. Pages are served from memory; no request path maps to a file."""

import hashlib
import json
import mimetypes
import secrets
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic import ValidationError

from slovnik.core.errors import SlovnikError
from slovnik.core.messages import Message, get_error_message, translate_message
from slovnik.dictionary.curation_queries import is_known_key
from slovnik.dictionary.interface import get_interface
from slovnik.languages import get_language
from slovnik.preview import concordance, views
from slovnik.preview.conflicts import ConflictError
from slovnik.preview.matches import NameMatcher
from slovnik.preview.preview import Preview
from slovnik.preview.requests import REQUEST_ADAPTER, EntryEditRequest
from slovnik.preview.review import Review
from slovnik.preview.snapshot import SiteSnapshot, parse_entry_id
from slovnik.runtime.versions import get_bundled_path
from slovnik.site import routes
from slovnik.site.assets import render_concordance_asset
from slovnik.site.concordance import render_concordance_page
from slovnik.site.pages import render_page

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8000
INTERNAL_PREFIX = "_slovnik/"
"""The path prefix of the preview's endpoints and assets."""
QUEUE_PATH = f"{INTERNAL_PREFIX}queue.html"
CONCORDANCE_PATH = f"{INTERNAL_PREFIX}concordance.html"
CONCORDANCE_FILES = ("lines.css", "lines.js")
"""The assets of templates/concordance, unless `site.concordance` has put them among the site's."""
MAX_REQUEST_BYTES = 200_000
TOKEN_HEADER = "X-Slovnik-Token"
RESPONSE_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
}
PREVIEW_FILES = ("preview.css", "preview.js")
REVIEW_FILES = (
    "review.css",
    "concordance.js",
    "requests.js",
    "commands.js",
    "rows.js",
    "definitions.js",
    "forms.js",
    "senses.js",
    "view-state.js",
    "controls.js",
    "entry.js",
    "queue.js",
)
# Overrides `mimetypes`, which on Windows reads these types from the registry, where they are often wrong.
MIME_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "json": "application/json"}


class Response(NamedTuple):
    content: bytes
    filename: str
    """Its extension determines the Content-Type."""
    status: HTTPStatus = HTTPStatus.OK


def _build_json_response(payload: Any, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return Response(json.dumps(payload).encode(), ".json", status)


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_port = False

    def __init__(self, preview: Preview, is_review_mode: bool, port: int | None) -> None:
        """If `port` is None, bind `DEFAULT_PORT`, or an ephemeral port if that is in use."""
        self.preview, self.review = preview, Review(preview) if is_review_mode else None
        self.token, self.write_lock = secrets.token_urlsafe(32), threading.Lock()
        self.internal_files = PREVIEW_FILES + REVIEW_FILES * is_review_mode
        # On POSIX, SO_REUSEADDR only permits a port in TIME_WAIT. On Windows it also permits a port with a listener.
        self.allow_reuse_address = sys.platform != "win32"
        try:
            super().__init__((LOOPBACK, DEFAULT_PORT if port is None else port), _RequestHandler)
        except OSError as error:
            if port is not None:
                raise SlovnikError(f"Port {port}: {error.strerror}. Choose another with --port.") from None
            super().__init__((LOOPBACK, 0), _RequestHandler)
        self.url = f"http://{LOOPBACK}:{self.server_port}/"
        # Browsers omit port 80 from the Host header.
        self.hosts = {f"{hostname}:{self.server_port}".removesuffix(":80") for hostname in (LOOPBACK, "localhost")}

    def localize_message(self, message: str) -> str:
        """Translate `message` to the interface language of the site."""
        return translate_message(
            message, get_language(self.preview.project.settings.interface).resources.review.messages
        )

    def build_error_response(self, status: HTTPStatus, message: str) -> Response:
        return _build_json_response({"error": self.localize_message(message)}, status)

    def get_state(self, snapshot: SiteSnapshot) -> dict[str, Any]:
        # An open page must not write to another project that is later served on the same port.
        project_identity = ascii((self.preview.project.settings.curation.resolve(), self.review is not None))
        return {
            "project": hashlib.sha256(project_identity.encode()).hexdigest(),
            "version": snapshot.version,
            "busy": self.preview.is_busy,
            "draft": snapshot.draft is not None,
            "fault": self.localize_message(self.preview.error_message),
            "undo": self.review.last_subject if self.review else "",
        }

    def handle_get(self, path: str, query: dict[str, str]) -> Response:
        snapshot = self.preview.snapshot
        endpoint = path.removeprefix(INTERNAL_PREFIX) if path.startswith(INTERNAL_PREFIX) else ""
        if endpoint == "state":
            return _build_json_response(self.get_state(snapshot))
        if endpoint in self.internal_files:
            return Response((get_bundled_path("templates") / "review" / endpoint).read_bytes(), endpoint)
        if endpoint in CONCORDANCE_FILES:
            return Response(render_concordance_asset(snapshot.shell, endpoint.partition(".")[2]), endpoint)
        if build_view := concordance.VIEW_BY_ENDPOINT.get(endpoint):
            return _build_json_response(build_view(snapshot, query))
        if endpoint == "lemmas" and self.review:
            text = query.get("text", "")
            current_lemma = self.review.get_lemma_correction(text)
            return _build_json_response(
                {"lemma": current_lemma or views.suggest_lemmas(snapshot.dictionary, text), "current": current_lemma}
            )
        if endpoint == "queue" and self.review:
            offset = query.get("start", "")[:9]
            view = views.build_queue_view(
                snapshot.dictionary, query.get("list", ""), int(offset) if offset.isdecimal() else 0
            )
            unmatched = [] if self.preview.is_busy else snapshot.dictionary.decisions.unmatched
            return _build_json_response(
                view | {"version": snapshot.version, "unmatched": list(map(self.localize_message, unmatched))}
            )
        if endpoint == "matches" and self.review:
            return _build_json_response(self._find_matches(snapshot, query.get("text", ""), query.get("entry", "")))
        path += routes.HOME if path.endswith("/") or not path else ""
        try:
            with self.preview.handle_cache_removal():
                content, status = self._render_file(snapshot, path)
        except SlovnikError as error:
            self.preview.log_message(f"Error: {error}")
            message = escape(self.localize_message(get_error_message(error)))
            error_page = f'<!doctype html><head><meta charset="utf-8"></head><body><p>{message}</p></body>'
            return Response(
                self._inject_preview_assets(error_page.encode(), snapshot, ""),
                ".html",
                HTTPStatus.INTERNAL_SERVER_ERROR,
            )
        return Response(
            self._inject_preview_assets(content, snapshot, path) if path.endswith(".html") else content, path, status
        )

    def _find_matches(self, snapshot: SiteSnapshot, text: str, key: str) -> list[dict[str, Any]]:
        """`text` is a list of variants of the entry `key`, or one term if `key` is ""."""
        matcher = NameMatcher(snapshot.dictionary, self.preview.temp_directory)
        if not any(map(str.isalnum, text)) or (key and not is_known_key(snapshot.dictionary, key)):
            return []
        return [
            match.serialize() for match in (matcher.match_variants(key, text) if key else [matcher.match_term(text)])
        ]

    def _render_file(self, snapshot: SiteSnapshot, path: str) -> tuple[bytes, HTTPStatus]:
        shell = snapshot.shell
        if path == CONCORDANCE_PATH:
            return render_concordance_page(shell, path).content, HTTPStatus.OK
        if path == QUEUE_PATH and self.review:
            title = get_language(shell.interface).resources.review.script["queue"]
            return render_page(shell, path, "page.html", title, content="").content, HTTPStatus.OK
        if (content := self.preview.get_page(snapshot, path)) is not None:
            return content, HTTPStatus.OK
        if path.endswith(".html"):
            text = get_interface(shell.interface).text.missing
            content = render_page(shell, path, "missing.html", text.title, text.advice, notice="").content
        return content or b"", HTTPStatus.NOT_FOUND

    def _inject_preview_assets(self, page_html: bytes, snapshot: SiteSnapshot, path: str) -> bytes:
        dictionary, interface_code = snapshot.dictionary, snapshot.shell.interface
        preview_data: dict[str, Any] = {
            "state": self.get_state(snapshot),
            "text": get_language(interface_code).resources.review.script,
        }
        if self.review:
            entry_id = parse_entry_id(path)
            key = snapshot.get_entry_key(path) or (entry_id and views.find_rejected_key(dictionary, entry_id))
            preview_data |= {
                "token": self.token,
                "shell": key and snapshot.shell_hash,
                "has_stress": dictionary.language.stress is not None,
                "entry": key and views.build_entry_view(dictionary, key),
                "kinds": get_interface(interface_code).labels.related_one,
                "language": dictionary.language.code,
            }
        preview_json = json.dumps(preview_data, ensure_ascii=False).replace("<", "\\u003c")
        tags = [f'<script type="application/json" id="preview-data">{preview_json}</script>']
        tags += [
            f'<script type="module" src="/{INTERNAL_PREFIX}{filename}"></script>'
            if filename.endswith(".js")
            else f'<link rel="stylesheet" href="/{INTERNAL_PREFIX}{filename}">'
            for filename in CONCORDANCE_FILES * (not dictionary.settings.site.concordance) + self.internal_files
        ]
        head, head_end_tag, body = page_html.partition(b"</head>")
        return head + "".join(tags).encode() + head_end_tag + body

    def handle_post(self, review: Review, body: bytes) -> Response:
        try:
            request = REQUEST_ADAPTER.validate_json(body)
            with self.write_lock:
                payload = review.handle_request(request)
        except ConflictError as conflict:
            return _build_json_response({"error": str(conflict), "current": conflict.current}, HTTPStatus.CONFLICT)
        except ValidationError as error:
            message = Message("invalid_request", "Invalid request body: {cause}.", cause=error.errors()[0]["msg"])
            return self.build_error_response(HTTPStatus.BAD_REQUEST, message)
        snapshot = self.preview.snapshot
        if isinstance(request, EntryEditRequest) and "status" not in request.fields:
            [payload["card"]] = views.build_cards(snapshot.dictionary, [request.entry])
        return _build_json_response(payload | {"state": self.get_state(snapshot)})


class _RequestHandler(BaseHTTPRequestHandler):
    server: PreviewServer
    timeout = 30

    def do_GET(self) -> None:
        self._handle_request(self._dispatch_get)

    do_HEAD = do_GET

    def do_POST(self) -> None:
        self._handle_request(self._dispatch_post)

    def _dispatch_get(self) -> Response:
        url_parts = urlsplit(self.path)
        return self.server.handle_get(unquote(url_parts.path).removeprefix("/"), dict(parse_qsl(url_parts.query)))

    def _dispatch_post(self) -> Response:
        server, content_length = self.server, self.headers.get("Content-Length", "")
        if not server.review or self.path != f"/{INTERNAL_PREFIX}change":
            message = Message("review_disabled", "POST requires `slovnik serve --review`.")
            return server.build_error_response(HTTPStatus.METHOD_NOT_ALLOWED, message)
        expected_origin = f"http://{self.headers['Host']}"
        if self.headers.get("Origin", expected_origin) != expected_origin:
            message = Message("invalid_origin", "The Origin header must be {origin}.", origin=expected_origin)
            return server.build_error_response(HTTPStatus.FORBIDDEN, message)
        if not content_length.isdecimal() or len(content_length) > 9 or int(content_length) > MAX_REQUEST_BYTES:
            message = Message("request_too_large", "Content-Length must be at most {limit:,}.", limit=MAX_REQUEST_BYTES)
            return server.build_error_response(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
        # Closing a socket with an unread body resets it, and the page needs the status 403 to renew its token.
        body = self.rfile.read(int(content_length))
        if not secrets.compare_digest(self.headers.get(TOKEN_HEADER, "").encode(), server.token.encode()):
            message = Message("invalid_token", "Invalid token: the preview was restarted. Reload the page.")
            return server.build_error_response(HTTPStatus.FORBIDDEN, message)
        return server.handle_post(server.review, body)

    def _handle_request(self, build_response: Callable[[], Response]) -> None:
        # Validate the Host header to prevent DNS rebinding, which would expose the pages and the token.
        if self.headers.get("Host", "").lower() not in self.server.hosts:
            message = Message("invalid_host", "Invalid Host header. Open {url} instead.", url=self.server.url)
            response = self.server.build_error_response(HTTPStatus.FORBIDDEN, message)
        else:
            try:
                with self.server.preview.handle_cache_removal():
                    response = build_response()
            except (SlovnikError, OSError) as error:
                response = self.server.build_error_response(HTTPStatus.CONFLICT, get_error_message(error))
        text_mime_type = MIME_TYPES.get(response.filename.rpartition(".")[2])
        guessed_type, content_encoding = mimetypes.guess_type(response.filename)
        content_type = (
            f"{text_mime_type}; charset=utf-8"
            if text_mime_type
            else (not content_encoding and guessed_type) or "application/octet-stream"
        )
        self.send_response(response.status)
        for header_name, value in {
            **RESPONSE_HEADERS,
            "Content-Type": content_type,
            "Content-Length": str(len(response.content)),
        }.items():
            self.send_header(header_name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(response.content)

    def handle(self) -> None:
        # The browser closes its pending connections when a page reloads.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Suppress the access log; the terminal shows only rebuilds and errors."""
