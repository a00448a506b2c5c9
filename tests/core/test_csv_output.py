import csv
import io

import pandas as pd

from slovnik.core.csv_output import format_csv


def test_format_csv_keeps_numbers_and_flattens_lists():
    table = pd.DataFrame({"lemmas": [["-а", "б"]], "score": [-1.5], "missing": [None]})
    assert list(csv.reader(io.StringIO(format_csv(table))))[1] == ["'-а б", "-1.5", ""]
