import pytest

from slovnik.core.errors import SlovnikError
from tests.checker.sample_corpus import CORPUS_TEXT
from tests.support import write_files


def test_check_command_prints_diagnostics_and_sets_exit_code(run_cli, tmp_path):
    write_files(
        tmp_path, {"texts/a.txt": CORPUS_TEXT, "texts/bad.txt": "Был сачок цен.", "good.txt": "Да.", "empty.txt": ""}
    )
    failing_result = run_cli("check", "texts/bad.txt", "texts")
    assert failing_result.exit_code == 1
    assert "bad.txt:1:5: collocation: «сачок» → «скачок» (in the corpus «скачок цен»: 4" in failing_result.stdout
    for name in ("good.txt", "empty.txt"):
        passing_result = run_cli("check", name, "texts")
        assert (passing_result.exit_code, passing_result.stdout) == (0, "")
    with pytest.raises(SlovnikError, match=r"absent\.txt"):
        run_cli("check", "absent.txt", "texts")
