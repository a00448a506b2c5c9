"""Measures in Chromium which result the search field of a site opens, for collocations and for word forms.

python -m benchmarks.search_accuracy PROJECT
"""

import argparse
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

import lxml.html
import pandas as pd
from playwright.sync_api import Page, sync_playwright

from benchmarks.site_quality import Metric
from slovnik.dictionary.dictionary import Dictionary
from slovnik.pipeline import open_pipeline
from slovnik.runtime.project import CONFIG_NAME, load_project

COLLOCATION_SAMPLE_SIZE, FORM_SAMPLE_SIZE = 500, 5000
OPTIONS_SCRIPT = """async (queries) => {
    const input = document.querySelector(".top input"), results = [];
    input.focus();
    for (const query of queries) {
        const update = new Promise((resolve) => {
            const observer = new MutationObserver(() => resolve(observer.disconnect()));
            observer.observe(document.querySelector('.top [role="status"]'), { childList: true });
        });
        input.value = query;
        input.dispatchEvent(new Event("input"));
        await update;
        const options = [...document.querySelectorAll('.top [role="option"]')];
        const isSelected = options[0]?.getAttribute("aria-selected") === "true";
        results.push(isSelected ? options.map((option) => option.href.split("/").pop()) : [""]);
    }
    return results;
}"""


def list_options(page: Page, queries: Sequence[str]) -> list[list[str]]:
    """Return the targets, as `ID.html#ROW`, of each query's options. Enter opens the first; "" if it opens none."""
    return list(page.evaluate(OPTIONS_SCRIPT, list(queries)))


def check_collocations(page: Page, dictionary: Dictionary, site_directory: Path, seed: int) -> pd.DataFrame:
    """Type a sample of the published collocations, and return whether Enter `opens_row` for each."""
    collocations = dictionary.searchable_collocations.drop_duplicates("id")
    ids_by_text = collocations.groupby("text")["id"].agg(set)
    sample = collocations.sample(min(len(collocations), COLLOCATION_SAMPLE_SIZE), random_state=seed)

    def opens_row(target: str, text: str) -> bool:
        # Rows with the same text, in two relations, cannot be distinguished by a query.
        filename, _, row_id = target.partition("#")
        return row_id in ids_by_text[text] and bool(
            lxml.html.parse(site_directory / "entries" / filename).xpath("//*[@data-collocation=$id]", id=row_id)
        )

    texts = sample["text"].tolist()
    targets = [options[0] for options in list_options(page, texts)]
    return pd.DataFrame({"text": texts, "target": targets, "opens_row": list(map(opens_row, targets, texts))})


def check_forms(page: Page, dictionary: Dictionary, seed: int) -> pd.DataFrame:
    """Type the forms of a sample of the entries' tokens.

    `is_right` if Enter opens the entry of that token; `is_usual` if it opens the entry that has the form most often.
    """
    forms = dictionary.forms.query("frequency > 0")
    tokens = forms.sample(FORM_SAMPLE_SIZE, replace=True, weights="frequency", random_state=seed)
    queries = tokens["form"].unique().tolist()
    opened_ids = pd.Series([targets[0].removesuffix(".html") for targets in list_options(page, queries)], queries)
    usual_readings = forms[forms["frequency"] == forms.groupby("form")["frequency"].transform("max")]
    tokens = tokens.assign(opened=tokens["form"].map(opened_ids))
    is_usual = pd.MultiIndex.from_frame(tokens[["form", "opened"]]).isin(
        pd.MultiIndex.from_frame(usual_readings[["form", "id"]])
    )
    return tokens.assign(is_right=tokens["opened"] == tokens["id"], is_usual=is_usual)


def measure_accuracy(dictionary: Dictionary, site_directory: Path, seed: int) -> Iterator[Metric]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((site_directory / "index.html").as_uri())
        opens_row = check_collocations(page, dictionary, site_directory, seed)["opens_row"]
        tokens = check_forms(page, dictionary, seed)
    yield "Collocations that open their row", f"{opens_row.mean():.1%} of {len(opens_row)}"
    yield "Forms that open their most frequent entry", f"{tokens['is_usual'].mean():.1%} of {len(tokens)} tokens"
    yield "That open the entry of the sampled token", f"{tokens['is_right'].mean():.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    project = load_project((), options.project / CONFIG_NAME)
    with open_pipeline(project) as pipeline:
        pipeline.build_site()
        for name, value in measure_accuracy(
            pipeline.build_dictionary(), project.settings.output.resolve(), options.seed
        ):
            print(f"{name}: {value}")


if __name__ == "__main__":
    main()
