from dataclasses import replace

import pytest
from playwright.sync_api import expect

from slovnik.site.assets import render_asset_files
from tests.support import ROOT, write_files

RELEASED_SCRIPTS = sorted((ROOT / "tests/compatibility/format_1/scripts").glob("*.js"))


@pytest.mark.parametrize("script", RELEASED_SCRIPTS, ids=lambda path: path.name)
def test_released_script_works_as_override(page, russian_dictionary, russian_shell, russian_site, tmp_path, script):
    write_files(tmp_path, {f"scripts/{script.name}": script.read_text("utf-8") + "\ndocument.body.id = 'overridden'"})
    shell = replace(russian_shell, templates=(tmp_path, *russian_shell.templates))
    bundle = dict(render_asset_files(russian_dictionary, shell))["assets/site.js"]
    with page.route("**/site.js", lambda route: route.fulfill(body=bundle)):
        page.goto((russian_site / "compare/index.html").as_uri() + "?a=оплаты&b=уплаты")
        expect(page.locator("#overridden .comparison h2")).to_have_text("оплата — уплата")
        page.locator(".top input").fill("молоком")
        page.keyboard.press("Enter")
        expect(page.locator("#overridden h1")).to_have_text("молоко́")
