import pytest

from slovnik.site.hosting import iter_hosting_warnings
from slovnik.site.publishing import StagedFile


@pytest.mark.parametrize(
    ("file_count", "file_size", "expected_text"),
    [
        (100, 1000, None),
        (20_500, 10, "max_entries to 19500"),
        (900, 2 * 10**6, "1 GB"),
        (1, 3 * 10**7, "site.downloads"),
    ],
)
def test_iter_hosting_warnings_reports_exceeded_limit(file_count, file_size, expected_text):
    warnings = list(
        iter_hosting_warnings([StagedFile(f"{index}.html", file_size, True) for index in range(file_count)], 20_000)
    )
    assert [expected_text in warning for warning in warnings] == ([True] if expected_text else [])


def test_iter_hosting_warnings_names_concordance_as_cause():
    files = [StagedFile(f"search/concordance/{index}.js", 10, True) for index in range(21_000)]
    [warning] = iter_hosting_warnings(files, 100)
    assert "site.concordance" in warning and "max_entries" not in warning
