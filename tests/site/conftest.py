import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from slovnik.exports import DOWNLOADS
from slovnik.site import RENDERERS, create_shell, render_entry_pages, render_retired_pages
from tests.site.support import RETIRED_PAGES, build_complete_entry, build_small_dictionary
from tests.support import write_files

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def dictionary(create_pipeline):
    return build_small_dictionary(create_pipeline)


@pytest.fixture(scope="session")
def site_directory(dictionary, tmp_path_factory):
    """The rendered site of `dictionary`, in which «договор» has every entry section."""
    shell = create_shell(dictionary, tmp_path_factory.mktemp("shell"), DOWNLOADS)
    entries = dictionary.build_entries(dictionary.headwords["id"].tolist())
    complete_entry = build_complete_entry(dictionary)
    files = [file for renderer in RENDERERS for file in renderer(dictionary, shell)]
    files += render_entry_pages(
        dictionary, shell, [complete_entry if entry.id == complete_entry.id else entry for entry in entries]
    )
    files += render_retired_pages(dictionary, shell, RETIRED_PAGES)
    assert len({file.path.lower() for file in files}) == len(files)
    return write_files(tmp_path_factory.mktemp("host") / "my dictionary", dict(files))


@pytest.fixture(scope="session")
def base_url(site_directory):
    """The URL of `site_directory`, served under a sub-path."""

    class SilentHandler(SimpleHTTPRequestHandler):
        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SilentHandler, directory=site_directory.parent)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/my%20dictionary/"
        server.shutdown()


@pytest.fixture
def page(browser, site_directory, base_url):
    """Fails the test on a console error, a dialog, a failed request or a request outside the site."""
    errors = []
    with browser.new_page() as page:
        page.set_default_timeout(20_000)
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", errors.append)
        page.on("dialog", lambda dialog: (errors.append(dialog.message), dialog.dismiss()))
        allowed_prefixes = (site_directory.as_uri(), base_url, "data:")
        page.on("request", lambda request: request.url.startswith(allowed_prefixes) or errors.append(request.url))
        yield page
    assert not errors
