from playwright.sync_api import expect

from slovnik.core.identity import get_entry_url
from tests.site.support import CONTRACT


def test_compare_page_restores_state_from_url(page, site_directory):
    page.goto((site_directory / get_entry_url(CONTRACT)).as_uri())
    page.get_by_role("link", name="Сравнить с другим словом").click()
    page.get_by_label("Второе слово").first.fill("соглашениями")
    page.keyboard.press("Enter")
    page.wait_for_url("**&b=soglashenie-*")
    page.reload()
    expect(page.locator(".comparison h2")).to_have_text("договор — соглашение")
    expect(page.locator(".sides li", has_text="заключить").locator("small")).to_have_text(["18", "9"])
