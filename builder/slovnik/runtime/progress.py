"""The progress reporting interface. This base class is a no-op; the command line subclasses it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class Progress:
    @contextmanager
    def report_stage(self, label: str) -> Iterator[None]:
        yield

    def track[Item](self, label: str, items: Iterable[Item], total: int) -> Iterator[Item]:
        yield from items

    def warn(self, message: str) -> None:
        pass
