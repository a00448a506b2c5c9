import socket
from types import SimpleNamespace

import pytest

from slovnik.core.errors import SlovnikError
from slovnik.preview import server
from slovnik.preview.server import MAX_REQUEST_BYTES, PreviewServer
from tests.preview.support import ACCEPT_REQUEST


@pytest.mark.parametrize(("platform", "reuses_address"), [("win32", False), ("linux", True)])
def test_server_never_shares_port_with_listener(monkeypatch, platform, reuses_address):
    monkeypatch.setattr(server, "sys", SimpleNamespace(platform=platform))
    with server.PreviewServer(None, False, 0) as first_server:
        assert bool(first_server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses_address
        with pytest.raises(SlovnikError, match="--port"):
            server.PreviewServer(None, False, first_server.server_port)
        monkeypatch.setattr(server, "DEFAULT_PORT", first_server.server_port)
        with server.PreviewServer(None, False, None) as second_server:
            assert second_server.server_port != first_server.server_port


def test_server_rejects_invalid_host_origin_token_body_and_path(client):
    original_content, port = client.entries_file.read_bytes(), client.server.server_port
    token_header = {"X-Slovnik-Token": client.get_preview_data("/")["token"]}
    assert client.server.server_address[0] == "127.0.0.1"
    assert client.send_request("/", Host=f"example.org:{port}")[0] == 403
    for expected_status, body, headers in [
        (403, ACCEPT_REQUEST, {}),
        (403, ACCEPT_REQUEST, {"X-Slovnik-Token": "guess"}),
        (403, ACCEPT_REQUEST, token_header | {"Origin": "http://example.org"}),
        (403, ACCEPT_REQUEST, token_header | {"Origin": "null"}),
        (403, ACCEPT_REQUEST, token_header | {"Host": f"example.org:{port}", "Origin": f"http://example.org:{port}"}),
        (413, b"", token_header | {"Content-Length": str(MAX_REQUEST_BYTES + 1)}),
        (400, b"[1", token_header),
        (400, b'{"action": "erase"}', token_header),
        (409, ACCEPT_REQUEST.replace(b"accepted", b"maybe"), token_header),
    ]:
        assert client.send_request("/_slovnik/change", body, **headers)[0] == expected_status, (body, headers)
    for path in ("/../site_config.yml", "/%2e%2e/site_config.yml", "/_slovnik/../entry.html", "/site_config.yml"):
        assert client.send_request(path)[0] == 404
    assert client.entries_file.read_bytes() == original_content
    assert (
        client.send_request("/_slovnik/change", ACCEPT_REQUEST, **token_header, Origin=client.url.rstrip("/"))[0] == 200
    )
    with socket.create_server(("127.0.0.1", 0)) as listener, pytest.raises(SlovnikError, match="--port"):
        PreviewServer(client.preview, False, listener.getsockname()[1])
