"""The `slovnik` command. Its modules only parse arguments and print."""

import io
import sys
from concurrent.futures import BrokenExecutor
from importlib import import_module
from typing import Annotated

import typer

from slovnik import __version__
from slovnik.core.errors import SlovnikError
from slovnik.runtime.process_setup import configure_process

# Each name is both a module in this package and the command function in it.
COMMANDS = (
    "init build serve corpus annotate concordance collocations phrases terms definitions profile relations similar "
    "variants trends keywords equivalents stress check glossary export import_ evaluate train install_gensim"
)
ERROR_EXIT_CODE = 2
"""The exit status for bad input. 1 is reserved for `check`, where it means that there are diagnostics."""

app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for name in COMMANDS.split():
    command = getattr(import_module(f"slovnik.cli.{name}"), name)
    if isinstance(command, typer.Typer):
        app.add_typer(command, name=name)
    else:
        app.command(name.rstrip("_").replace("_", "-"))(command)


def _print_version(is_requested: bool) -> None:
    if is_requested:
        print(f"slovnik {__version__}")
        raise typer.Exit


@app.callback()
def _parse_global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn Russian or English texts into a dictionary of collocations and terms. Start with `slovnik init DIR`."""


def main() -> None:
    configure_process()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    try:
        app(prog_name="slovnik")
    except SlovnikError as error:
        _exit_with_error(str(error))
    except BrokenExecutor:
        _exit_with_error(
            "A worker process was killed, perhaps for lack of memory. Run the command again with fewer jobs."
        )
    except OSError as error:
        path_prefix = f"{error.filename}: " if error.filename else ""
        _exit_with_error(
            f"{path_prefix}{error.strerror or error}. Check the path, its permissions and the free space on the disk."
        )


def _exit_with_error(message: str) -> None:
    print(f"Error: {message}", file=sys.stderr)
    sys.exit(ERROR_EXIT_CODE)
