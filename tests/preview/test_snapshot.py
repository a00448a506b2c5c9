import gzip

from tests.preview.support import ACCEPT_REQUEST
from tests.support import read_files


def test_snapshot_matches_built_site_and_writes_no_file(start_preview, project_directory):
    site_files, url_registry = (
        read_files(project_directory / "site"),
        (project_directory / "published_urls.tsv").read_bytes(),
    )
    client = start_preview(is_review_mode=False)
    snapshot = client.preview.snapshot
    entry_paths = [path for path in site_files if path.startswith("entries/")]
    for path in site_files.keys() - {".slovnik-site", *entry_paths[5:]}:
        decompress = gzip.decompress if path.endswith(".gz") else bytes
        assert decompress(snapshot.get_file(path)) == decompress(site_files[path]), path
    assert "Путь" in client.get_text("/")
    assert "token" not in client.get_preview_data("/")
    assert client.send_request("/_slovnik/change", ACCEPT_REQUEST)[0] == 405
    assert (read_files(project_directory / "site"), (project_directory / "published_urls.tsv").read_bytes()) == (
        site_files,
        url_registry,
    )
