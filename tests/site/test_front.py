from slovnik.core.identity import get_entry_url
from tests.site.support import CONTRACT


def test_retired_page_redirects_to_successor(page, base_url):
    page.goto(base_url + "entries/moved.html")
    page.wait_for_url(base_url + get_entry_url(CONTRACT))


def test_not_found_page_resolves_site_root(browser, site_directory, base_url):
    with browser.new_page() as page:
        page.route("**/entries/none.html*", lambda route: route.fulfill(status=404, path=site_directory / "404.html"))
        page.goto(base_url + "entries/none.html?q=договору")
        page.get_by_role("option").first.click()
        page.wait_for_url(base_url + get_entry_url(CONTRACT))
