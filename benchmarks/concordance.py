"""Measures the latency of the concordance against a profile query, and the size of the static concordance.

python -m benchmarks.concordance PROJECT [--baseline CHECKOUT BASELINE_PROJECT]

PROJECT must be built with `site.concordance: true`. CHECKOUT is a checkout of an earlier release, and BASELINE_PROJECT
a project with the same corpus for its cache. Each figure is the median of the runs after the first, which is also
given. CPU time is reported beside wall-clock time, because only the former is comparable on a busy machine.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.processes import SLOVNIK
from slovnik.dictionary.evidence.lines import LINES_PER_PAGE
from slovnik.preview import concordance
from slovnik.preview.preview import Preview
from slovnik.runtime.progress import Progress
from slovnik.runtime.project import CONFIG_NAME, load_project
from slovnik.site import routes
from slovnik.site.concordance import MAX_CHUNK_SENTENCES

BASELINE_QUERY = "не до X"
PATTERNS = (BASELINE_QUERY, "[принять] ADJ* NOUN", "ADJ* NOUN")
REPEAT_COUNT = 3
SAMPLED_ITEM_COUNT = 4


def measure_latency(label: str, calls: Sequence[Callable[[], object]]) -> None:
    wall_times, cpu_times = [], []
    for call in calls:
        start_time, start_cpu_time = time.perf_counter(), sum(os.times()[:4])
        call()
        wall_times.append(time.perf_counter() - start_time)
        cpu_times.append(sum(os.times()[:4]) - start_cpu_time)
    medians = f"{statistics.median(wall_times[1:]):.2f} s, CPU {statistics.median(cpu_times[1:]):.2f} s"
    print(f"{label}: {medians} (first run: CPU {cpu_times[0]:.2f} s)", flush=True)


def measure_command_latency(command: Sequence[str], project: Path, environment: dict[str, str]) -> None:
    call = partial(subprocess.run, command, cwd=project, env=os.environ | environment, capture_output=True, check=True)
    measure_latency(" ".join(command[2:]), [call] * (REPEAT_COUNT + 1))


def measure_preview_latency(project: Path) -> None:
    with tempfile.TemporaryDirectory() as temp_directory:
        preview = Preview(partial(load_project, (), project / CONFIG_NAME), Path(temp_directory), Progress(), print)
        preview.rebuild_site()
        snapshot = preview.snapshot

        def request_lines(**query: str) -> None:
            json.dumps(concordance.build_lines_view(snapshot, query))

        for pattern in PATTERNS:
            # Trailing spaces make the patterns distinct, so that no memoized result is measured.
            texts = [pattern + " " * count for count in range(REPEAT_COUNT + 1)]
            measure_latency(f"preview {pattern}", [partial(request_lines, pattern=text) for text in texts])
        dictionary = snapshot.dictionary
        for kind, ids in dictionary.headwords.groupby("kind")["id"]:
            if len(ids) >= SAMPLED_ITEM_COUNT:
                sample = random.Random(0).sample(ids.tolist(), SAMPLED_ITEM_COUNT)
                measure_latency(f"preview {kind}", [partial(request_lines, entry=entry_id) for entry_id in sample])
        pairs = dictionary.collocations.sample(SAMPLED_ITEM_COUNT, random_state=0)[["id", "head_id"]].to_numpy()
        calls = [partial(request_lines, collocation=pair_id, entry=entry_id) for pair_id, entry_id in pairs]
        measure_latency("preview collocation", calls)
        preview.close()


def read_data_file(path: Path) -> Any:
    return json.loads(path.read_text("utf-8").partition(",")[2][:-1])


def measure_static_size(site: Path) -> None:
    directory = site / routes.CONCORDANCE_DIRECTORY
    sizes = {path: path.stat().st_size for path in site.rglob("*") if path.is_file()}
    concordance_sizes = [size for path, size in sizes.items() if path.parent == directory]
    other_size = sum(sizes.values()) - sum(concordance_sizes)
    print(f"concordance: {len(concordance_sizes):,} files, {sum(concordance_sizes) / 1e6:.0f} MB")
    print(f"rest of the site: {len(sizes) - len(concordance_sizes):,} files, {other_size / 1e6:.0f} MB")
    page_sizes = []
    for path in directory.glob("items-*.js"):
        for item in read_data_file(path).values():
            lines = filter(None, item["lines"].split(";")[:LINES_PER_PAGE])
            chunks = {int(line.partition(",")[0]) // MAX_CHUNK_SENTENCES for line in lines}
            paths = [site / routes.CONCORDANCE, path, *(directory / f"text-{chunk}.js" for chunk in chunks)]
            page_sizes.append(sum(map(sizes.__getitem__, paths)) / 1e3)
    median_size, max_size = statistics.median(page_sizes), max(page_sizes)
    print(f"first page of {len(page_sizes):,} items: median {median_size:.0f} KB, maximum {max_size:.0f} KB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--baseline", nargs=2, type=Path, metavar=("CHECKOUT", "BASELINE_PROJECT"))
    arguments = parser.parse_args()
    measure_static_size(load_project((), arguments.project / CONFIG_NAME).settings.output)
    if arguments.baseline:
        checkout, baseline_project = arguments.baseline
        command = (sys.executable, "-m", "builder", "profile", BASELINE_QUERY)
        measure_command_latency(command, baseline_project, {"PYTHONPATH": str(checkout.resolve())})
    for pattern in PATTERNS:
        measure_command_latency((*SLOVNIK, "concordance", pattern), arguments.project, {})
    measure_preview_latency(arguments.project)


if __name__ == "__main__":
    main()
