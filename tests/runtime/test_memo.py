from slovnik.runtime.memo import Memo, MemoFiles


def test_memo_keeps_only_requested_tables_of_same_version(tmp_path):
    first_files, memo = MemoFiles.from_directories("v1", None, tmp_path), Memo()
    memo.get_table("замок")["замка"] = "замка́"
    memo.get_table("рука")["руки"] = "руки́"
    memo.save_tables(first_files.get_output_path(0))

    second_memo = Memo(MemoFiles.from_directories("v1", tmp_path, tmp_path).saved_files)
    assert second_memo.get_table("рука") == {"руки": "руки́"}
    second_memo.save_tables(tmp_path / "second")
    third_memo = Memo([tmp_path / "second"])
    assert (third_memo.get_table("рука"), third_memo.get_table("замок")) == ({"руки": "руки́"}, {})
    assert MemoFiles.from_directories("v2", tmp_path, tmp_path).saved_files == ()
