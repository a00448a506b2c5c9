import ast
import pickle
from string import Formatter

from slovnik.core.errors import SlovnikError
from slovnik.core.messages import Message, get_error_message, locate_message, strip_location, translate_message
from slovnik.languages import get_language
from tests.support import ROOT


def test_translate_message_translates_nested_message_after_pickling():
    error = SlovnikError(locate_message("a.yml", 2, Message("cause", "bad «{name}»", name="{x}")))
    message = get_error_message(pickle.loads(pickle.dumps(error)))
    assert (message, strip_location(message)) == ("a.yml, line 2: bad «{x}»", "bad «{x}»")
    assert translate_message(message, {"cause": "«{name}» неверно"}) == "a.yml, line 2: «{x}» неверно"


def test_review_resource_translates_every_message_code():
    value_names_by_code = {
        node.args[0].value: {keyword.arg for keyword in node.keywords}
        for path in (ROOT / "builder").rglob("*.py")
        if "Message(" in (source := path.read_text("utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Message" and isinstance(node.args[0], ast.Constant)
    }
    templates = get_language("ru").resources.review.messages
    assert {code for code in templates if not code.startswith("pydantic_")} == set(value_names_by_code)
    for code, template in templates.items():
        placeholders = {name for _, name, _, _ in Formatter().parse(template) if name}
        assert placeholders <= value_names_by_code.get(code, {"limit"}), code
