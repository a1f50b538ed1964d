import gzip
import http.client
import socket
from urllib.parse import urlsplit

import pytest

from tests.support.command import serving, triboom
from triboom.site import server
from triboom.site.assemble import assemble


@pytest.fixture(scope="module")
def get():
    with serving("--port", 0) as url:

        def get(path):
            connection = http.client.HTTPConnection(urlsplit(url).netloc)
            connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
            response = connection.getresponse()
            response.body = response.read()
            connection.close()
            if response.getheader("Content-Encoding") == "gzip":
                response.body = gzip.decompress(response.body)
            return response

        yield get


def test_every_file_is_served_whole_with_its_own_type_and_code_is_compressed(get):
    for path, content in assemble().items():
        response = get("/" + path)
        assert response.body == content
        assert response.getheader("Content-Type").startswith(
            server.CONTENT_TYPES["." + path.rpartition(".")[2]]
        )
        if path.endswith((".js", ".wasm", ".html", ".rom")):
            assert response.getheader("Content-Encoding") == "gzip"


def test_a_folder_gives_its_page(get):
    assert get("/zoo-boom/").body == get("/zoo-boom/index.html").body
    assert get("/zoo-boom?level=3").getheader("Location").endswith("/zoo-boom/?level=3")
    assert get("/").getheader("Cache-Control") == "no-cache"


@pytest.mark.parametrize(
    "path", ["/../server.py", "/%2e%2e/server.py", "/assets/", "/pyproject.toml", "/campaigns.txt"]
)
def test_nothing_outside_the_site_is_served(get, path):
    assert get(path).status == 404


def test_a_port_in_use_gets_a_message_when_asked_for_and_the_next_port_otherwise(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = triboom("serve", "--no-open", "--port", port)
        assert (result.returncode, f"port {port} is in use" in result.stderr) == (2, True)
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] > port
