import pytest


@pytest.mark.parametrize(
    ("file_name", "text", "expected"),
    [
        ("a.md", "Ток идёт. Он питает два транзистора (например `М1` и `М2`). Схема готова.", [False, True, False]),
        ("a.md", "Ток идёт через $R_1$. Схема готова.", [True, False]),
        ("a.md", "Ток идёт. `Q` Открывает затвор.", [False, True]),
        ("a.md", "Ток идёт. Нажмите кнопку «![](a.png)» справа.", [False, True]),
        ("a.md", "Ток идёт. Схема готова. ![](a.png)", [False, False]),
        ("a.md", "Ток идёт. Схема готова: `a = b`", [False, True]),
        ("a.md", "Ток идёт по входам (`R`, `S`). Схема[^1] готова[2].", [False, False]),
        ("a.html", "<p>Ток<sup>1</sup> идёт. Вход <span class='math'>x</span> закрыт.</p>", [False, True]),
    ],
)
def test_ingestion_flags_only_sentences_with_removed_content(create_pipeline, file_name, text, expected):
    assert create_pipeline({file_name: text}).corpus.load_shard(0).sentences.gapped.tolist() == expected
