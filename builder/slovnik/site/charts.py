"""Template filters for charts. A chart is an HTML table, so it needs no script and works in screen readers."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from html import escape
from typing import Any

from markupsafe import Markup

from slovnik.core.tags import parse_features
from slovnik.dictionary.interface import LEXICAL_PARAMETERS, Interface
from slovnik.dictionary.model import CorpusFrequency, Government, Parameter, ProfileValue, SlotProfile, WordForm
from slovnik.site.markup import MarkupFilters

MAX_CHART_FORMS = 8


class ChartFilters:
    def __init__(self, interface: Interface, markup_filters: MarkupFilters) -> None:
        self._interface, self._markup, self._lang = interface, markup_filters, markup_filters.lang
        self._percent_labels = [interface.format_percent(percent / 100) for percent in range(101)]
        self._percent_labels[0] = escape(interface.format_percent(0.001))
        self._get_value_label = cache(lambda category, value: escape(interface.get_value_label(category, value)))
        self._get_abbreviation = cache(partial(interface.get_value_label, is_abbreviated=True))

    def get_filters(self) -> dict[str, Callable[..., Any]]:
        return {
            "profile_charts": self.render_profiles,
            "forms_chart": self.render_forms,
            "corpora_chart": self.render_corpora,
            "government_rows": self.render_government,
            "surrounding_rows": self.render_context_slots,
        }

    def render_government(self, patterns: Iterable[Government], headword: str) -> Markup:
        rows = []
        for index, pattern in enumerate(patterns):
            pattern_html = escape(headword) + (
                f" {self._markup.render_link(pattern.preposition)}" if pattern.preposition else ""
            )
            category = "VerbForm" if pattern.complement == "Inf" else "Case"
            complement = self._get_abbreviation(category, pattern.complement)
            percent = round(pattern.share * 100)
            rows.append(
                f'<li style="--a:{percent}"><span{self._lang}>{pattern_html}</span>'
                f"{complement and f' <em>+ {complement}</em>'}"
                f"<details><summary>{self._percent_labels[percent]}</summary>"
                f"{self._markup.render_example(pattern.example)}"
                f'<p class="hint" data-count=government.{index}>'
                f"{self._interface.format_count(pattern.frequency, 'times')}</p></details>"
            )
        return Markup(f'<ul class="rows shares">{"".join(rows)}</ul>')

    def render_context_slots(self, slots: Iterable[SlotProfile]) -> Markup:
        """Render the stable values of the context `slots`, with one row per side and part of speech."""
        interface, rows = self._interface, []
        for index, slot in enumerate(slots):
            stable_parameters = [
                f"{interface.get_category_label(parameter.name).lower()}: {', '.join(value_labels)}"
                for parameter in slot.parameters
                if interface.get_category_label(parameter.name)
                and not (slot.fillers and parameter.name in LEXICAL_PARAMETERS)
                if (
                    value_labels := [
                        self._render_stable_value(parameter.name, value) for value in parameter.values if value.stable
                    ]
                )
            ]
            if stable_parameters or slot.fillers:
                side = interface.text.entry.left if slot.slot < 0 else interface.text.entry.right
                fillers = self._markup.render_links([filler.word for filler in slot.fillers]) if slot.fillers else ""
                rows.append(
                    f"<dt>{side} {interface.get_kind_label('word', slot.pos)} "
                    f"<small data-count=surroundings.{index}>{interface.format_count(slot.hits, 'times')}</small>"
                    f"<dd>{'; '.join(stable_parameters)}{fillers}"
                    f"{''.join(map(self._markup.render_example, slot.examples[:1]))}"
                )
        return Markup(f'<dl class="facts plain">{"".join(rows)}</dl>' if rows else "")

    def _render_stable_value(self, category: str, value: ProfileValue) -> str:
        percent_label = self._percent_labels[round(value.share * 100)]
        return f"<b>{self._get_value_label(category, value.value)}</b> <small>{percent_label}</small>"

    def render_profiles(self, parameters: Iterable[Parameter], detailed: bool = False, slot: str = "") -> Markup:
        """`slot` is the `data-count` of a query's slot."""
        charts = [
            self._render_profile(parameter, detailed, slot)
            for parameter in parameters
            if self._interface.get_category_label(parameter.name)
        ]
        return Markup(f'<div class="charts">{"".join(charts)}</div>' if charts else "")

    def _render_profile(self, parameter: Parameter, detailed: bool, slot: str) -> str:
        interface, rows = self._interface, []
        # With `detailed` (a query page), the values keep their input order, which is by ratio.
        value_indices = {} if detailed else interface.get_value_indices(parameter.name)
        for value in sorted(parameter.values, key=lambda value: value_indices.get(value.value, len(value_indices))):
            percent = round(value.share * 100)
            count_cells = (
                f'<td data-count="{escape(f"{slot}.{parameter.name}.{value.value}")}">'
                f"{interface.format_number(value.frequency)}<td>×{interface.format_rounded(value.ratio)}"
                if detailed
                else ""
            )
            rows.append(
                f"{'<tr class=stable>' if value.stable else '<tr>'}"
                f"<th scope=row>{self._get_value_label(parameter.name, value.value)}"
                f'<td style="--a:{percent};--b:{round(value.corpus_share * 100)}">'
                f"<td>{self._percent_labels[percent] if value.frequency else interface.format_percent(0)}{count_cells}"
            )
        caption = interface.get_category_label(parameter.name)
        if detailed:
            divergence = interface.format_number(parameter.divergence, 2)
            caption += f" <small>{interface.text.profile.divergence} {divergence}</small>"
        return f'<table class="chart against"><caption>{caption}</caption>{"".join(rows)}</table>'

    def render_corpora(self, corpora: Sequence[CorpusFrequency], count: str = "") -> Markup:
        """`count`, if given, is the `data-count` of `corpora`, to which each row adds its index."""
        max_per_million = max(corpus.per_million for corpus in corpora) or 1
        rows = (
            f"<tr><th scope=row>{escape(corpus.corpus)}"
            f'<td style="--a:{round(100 * corpus.per_million / max_per_million)}">'
            f"<td>{self._interface.format_rounded(corpus.per_million)}"
            f"<td{count and f' data-count={count}.{index}'}>{self._interface.format_count(corpus.frequency, 'times')}"
            for index, corpus in enumerate(corpora)
        )
        return Markup(f'<table class="chart">{"".join(rows)}</table>')

    def render_forms(self, forms: Sequence[WordForm]) -> Markup:
        cells = [_get_declension_cell(form.features) for form in forms]
        declined_forms = [(cell, form) for cell, form in zip(cells, forms, strict=True) if cell]
        if 2 * len(declined_forms) <= len(forms) or len(declined_forms) < 2:
            return Markup(self._render_form_chart(forms))
        undeclined_forms = [form for cell, form in zip(cells, forms, strict=True) if not cell]
        return Markup(
            self._render_declension_table(declined_forms, forms)
            + (self._render_collapsed_forms(undeclined_forms, forms) if undeclined_forms else "")
        )

    def _render_declension_table(
        self, forms: Sequence[tuple[tuple[str, str], WordForm]], all_forms: Sequence[WordForm]
    ) -> str:
        interface = self._interface
        frequencies_by_cell: dict[tuple[str, str], dict[str, int]] = defaultdict(dict)
        references: dict[tuple[tuple[str, str], str], str] = defaultdict(lambda: "forms")
        for cell, form in forms:
            text, _, frequency = form
            references[cell, text] += f".{all_forms.index(form)}"
            frequencies_by_cell[cell][text] = frequencies_by_cell[cell].get(text, 0) + frequency
        max_frequency = max(sum(form_frequencies.values()) for form_frequencies in frequencies_by_cell.values()) or 1
        attested_values = {value for cell in frequencies_by_cell for value in cell}
        cases, grammatical_numbers = (
            [value for value in interface.get_value_indices(category) if value in attested_values]
            for category in ("Case", "Number")
        )
        rows = [
            "<tr><td>",
            *(
                f"<th>{self._get_value_label('Number', grammatical_number)}"
                for grammatical_number in grammatical_numbers
            ),
        ]
        for case in cases:
            rows.append(f"<tr><th scope=row>{self._get_abbreviation('Case', case)}")
            for grammatical_number in grammatical_numbers or [""]:
                cell = case, grammatical_number
                form_frequencies = frequencies_by_cell[cell]
                sorted_forms = sorted(form_frequencies, key=form_frequencies.__getitem__, reverse=True)
                cell_html = "<br>".join(
                    [
                        f"{escape(text)} <small data-count={references[cell, text]}>{form_frequencies[text]}</small>"
                        for text in sorted_forms
                    ]
                )
                percent = round(100 * sum(form_frequencies.values()) / max_frequency)
                rows.append(f'<td style="--a:{percent}"{self._lang}>{cell_html or "—"}')
        return f'<table class="declension">{"".join(rows if grammatical_numbers else rows[1:])}</table>'

    def _render_form_chart(self, forms: Sequence[WordForm]) -> str:
        sorted_forms = sorted(forms, key=lambda form: -form.frequency)
        visible_forms, collapsed_forms = sorted_forms[:MAX_CHART_FORMS], sorted_forms[MAX_CHART_FORMS:]
        return self._render_form_table(visible_forms, forms) + (
            self._render_collapsed_forms(collapsed_forms, forms) if collapsed_forms else ""
        )

    def _render_collapsed_forms(self, collapsed_forms: Sequence[WordForm], all_forms: Sequence[WordForm]) -> str:
        summary = f"{self._interface.text.entry.more_forms} ({len(collapsed_forms)})"
        table = self._render_form_table(collapsed_forms, all_forms)
        return f'<details class="more"><summary>{summary}</summary>{table}</details>'

    def _render_form_table(self, table_forms: Sequence[WordForm], all_forms: Sequence[WordForm]) -> str:
        max_frequency = max(form.frequency for form in all_forms) or 1
        rows = (
            f"<tr><th scope=row><span{self._lang}>{escape(form.text)}</span> "
            f"<small>{self._interface.format_features(form.features)}</small>"
            f'<td style="--a:{round(100 * form.frequency / max_frequency)}">'
            f"<td data-count=forms.{all_forms.index(form)}>{form.frequency}"
            for form in table_forms
        )
        return f'<table class="chart forms">{"".join(rows)}</table>'


@cache
def _get_declension_cell(features: str) -> tuple[str, str] | None:
    """Return (case, number), or None if `features` has no case or has a category that a declension table lacks."""
    feature_values = parse_features(features)
    if "Case" not in feature_values or not feature_values.keys() <= {"Case", "Subcase", "Number", "Animacy"}:
        return None
    return feature_values.get("Subcase", feature_values["Case"]), feature_values.get("Number", "")
