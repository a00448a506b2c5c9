"""Template filters for the charts of frequency by period and by facet."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from typing import Any

from markupsafe import Markup

from slovnik.dictionary.interface import Interface
from slovnik.dictionary.model import GroupFrequency

SPARKLINE_HEIGHT = 20


class DistributionFilters:
    def __init__(self, interface: Interface) -> None:
        self._interface = interface
        self._format_rate = lru_cache(maxsize=1 << 15)(interface.format_rounded)

    def get_filters(self) -> dict[str, Callable[..., Any]]:
        return {"timeline_chart": self.render_timeline, "sparkline": render_sparkline, "change": self.format_change}

    def render_timeline(self, periods: Sequence[GroupFrequency]) -> Markup:
        """Render a table with a row for each period, which the style sheet lays out as columns."""
        max_rate = max(period.per_million for period in periods)
        rows = (
            f'<tr title="{self._interface.format_count(frequency, "times")}"{" class=gap" if follows_gap else ""}>'
            f'<th scope=row>{escape(label)}<td style="--a:{round(100 * rate / max_rate)}">'
            f"<span data-count=timeline.{index}>{self._format_rate(rate)}</span>"
            for index, (label, frequency, rate, follows_gap) in enumerate(periods)
        )
        return Markup(f'<table class="timeline">{"".join(rows)}</table>')

    def format_change(self, trend: float) -> str:
        """Format the log2 ratio `trend` as a factor: «×4» or «÷4»."""
        return ("×" if trend > 0 else "÷") + self._interface.format_rounded(2 ** abs(trend))


def render_sparkline(periods: Sequence[GroupFrequency]) -> Markup:
    max_rate = max(period.per_million for period in periods)
    path = "".join(
        f"M{index}.5 {SPARKLINE_HEIGHT + 1}v-{1 + round(SPARKLINE_HEIGHT * period.per_million / max_rate)}"
        for index, period in enumerate(periods)
    )
    return Markup(
        f'<svg class="sparkline" viewBox="0 0 {len(periods)} {SPARKLINE_HEIGHT + 1}" preserveAspectRatio="none" '
        f'aria-hidden="true"><path d="{path}"/></svg>'
    )
