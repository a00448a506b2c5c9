import signal
import sys
import threading
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from slovnik.cli.options import Config, Jobs, Lang, Texts


def serve(
    texts: Texts = None,
    review: Annotated[bool, typer.Option("--review", help="Add controls that accept, reject and edit.")] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="0 for any. [default: 8000, if it is free]")
    ] = None,
    jobs: Jobs = None,
    config: Config = None,
    lang: Lang = None,
) -> None:
    """Preview the dictionary in a browser, and rebuild it as its files change."""
    from slovnik.cli.session import TerminalProgress, load_cli_project, sanitize_text
    from slovnik.preview.preview import Preview
    from slovnik.preview.server import PreviewServer
    from slovnik.runtime.gensim_support import check_gensim

    def print_message(message: str) -> None:
        print(sanitize_text(message), file=sys.stderr, flush=True)

    with TemporaryDirectory(prefix="slovnik-", ignore_cleanup_errors=True) as temp_directory:
        overrides = {"machine.jobs": jobs, "site.reviewed_only": False if review else None}
        project_loader = partial(load_cli_project, texts, config, lang, overrides)
        preview = Preview(project_loader, Path(temp_directory), TerminalProgress(), print_message)
        with closing(preview), PreviewServer(preview, review, port) as server:
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            check_gensim(preview.project.settings.vectors, print_message)
            preview.rebuild_site()
            threading.Thread(target=server.serve_forever, daemon=True).start()
            with suppress(KeyboardInterrupt):
                print(server.url, flush=True)
                print_message("Open that address in a browser. Ctrl+C stops the preview.")
                preview.watch_inputs(threading.Event())
            server.shutdown()
