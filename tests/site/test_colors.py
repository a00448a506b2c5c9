from slovnik.runtime.settings import SiteSettings
from slovnik.site.colors import render_color_styles


def test_render_color_styles_uses_dark_text_on_light_color():
    styles = render_color_styles(SiteSettings(primary_colour="#ff0"))
    assert "--header:#ff0;--on-header:#000000;--primary:light-dark(#6b6b00," in styles


def test_color_scheme_persists_across_pages(page, base_url):
    page.goto(base_url)
    page.locator(".scheme").click()
    page.goto(base_url + "tree/index.html")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(24, 27, 31)"
