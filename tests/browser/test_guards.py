"""The server answers only its own page."""

import http.client
import json
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from host_sim.page.exchange import MAX_MESSAGE
from tests.browser.running import Matchbox


@pytest.fixture(scope="module")
def server():
    with Matchbox("--throwaway", "--no-browser", "--http-port", 0) as running:
        yield running


def get(server, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("GET", path.format(query=urlsplit(server.url).query), headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode(), response.headers


def test_the_printed_address_gives_the_page(server):
    status, page, headers = get(server, "/?{query}")
    assert status == 200
    assert "default-src 'none'" in page
    assert headers["Content-Security-Policy"] == "frame-ancestors 'none'"
    assert get(server, "/?{query}", Host=f"localhost:{server.port}")[0] == 200


@pytest.mark.parametrize("path", ["/", "/?token=", "/?token=%C3%A9", "/?{query}0", "/link"])
def test_without_the_token_it_says_which_address_to_open(server, path):
    assert get(server, path)[:2] == (403, "Open the whole address that `matchbox` printed.\n")


@pytest.mark.parametrize(
    "headers",
    [{"Host": "school.example"}, {"Host": "127.0.0.1"}, {"Origin": "null"}, {"Origin": ""}],
)
def test_another_name_or_origin_is_refused_even_with_the_token(server, headers):
    assert get(server, "/?{query}", **headers)[0] == 403


@pytest.mark.parametrize("path", ["/server.py", "/link/link.js", "/../cli.py", "//", "/flash.img"])
def test_there_is_no_other_file(server, path):
    assert get(server, path + "?{query}")[0] == 404


@pytest.mark.parametrize("origin", [None, "null", "http://school.example", "http://127.0.0.1"])
def test_another_site_cannot_open_the_link(server, origin):
    with pytest.raises(InvalidStatus):
        connect(server.link, origin=origin, proxy=None)


def test_an_oversized_message_ends_only_its_own_link(server):
    with server.tab() as other, server.tab() as tab:
        with pytest.raises(ConnectionClosed):
            tab.send("x" * (MAX_MESSAGE + 1))
            while True:
                tab.recv(30)
        assert "file" in server.request(other, download="backup")


def test_nonsense_is_ignored(server):
    nonsense = ["", "{", "[" * 100_000, "null", b"\0", '{"action": 1}', '{"request": "x"}']
    odd = [{"action": {"do": []}}, {"request": 5, "download": []}, {"request": 6, "open": 1}]
    with server.tab() as tab:
        for message in nonsense + [json.dumps(message) for message in odd]:
            tab.send(message)
        assert "file" in server.request(tab, download="backup")
