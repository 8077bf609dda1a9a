import json
import zlib

import pytest
from websockets.exceptions import ConnectionClosedError
from websockets.frames import CloseCode, Frame, Opcode
from websockets.sync.client import connect

from app.web.limits.rates import LARGEST_BODY
from app.web.transport.uvicorn_protocols.frames import frame_of
from tests.support.players import start_game
from tests.support.programs import PATIENCE


def greeted(player, inflates=False, **options):
    url = f"ws://127.0.0.1:{player.server.port}/api/rooms/{player.room}/ws"
    connection = connect(url, proxy=None, open_timeout=PATIENCE, **options)
    hello = {"type": "hello", "token": player.token, "inflates": inflates}
    connection.__enter__().send(json.dumps(hello))
    return connection


def test_a_client_reads_the_same_view_whether_or_not_it_deflates(server):
    player, _ = start_game(server, 2)

    for compression, extensions in (("deflate", 1), (None, 0)):
        with greeted(player, compression=compression) as connection:
            assert len(connection.protocol.extensions) == extensions
            assert json.loads(connection.recv(PATIENCE))["view"] == player.view


def test_apples_browsers_are_spared_the_deflating_that_they_offer(server):
    player, _ = start_game(server, 2)
    iphone = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 CriOS/130.0 Safari/604.1"
    chrome = "Mozilla/5.0 (Macintosh) AppleWebKit/537.36 Chrome/130.0"

    for browser, extensions in ((iphone, 0), (chrome, 1)):
        with greeted(player, user_agent_header=browser) as connection:
            assert len(connection.protocol.extensions) == extensions
            assert json.loads(connection.recv(PATIENCE))["view"] == player.view


def test_a_client_that_inflates_gets_binary_frames_only_without_the_extension(server):
    player, _ = start_game(server, 2)

    with greeted(player, inflates=True, compression=None) as connection:
        snapshot = zlib.decompress(connection.recv(PATIENCE), wbits=-15)
        assert json.loads(snapshot)["view"] == player.view
        assert connection.recv(PATIENCE).startswith('{"type":"presence"')
    with greeted(player, inflates=True) as connection:
        assert connection.recv(PATIENCE).startswith('{"type":"snapshot"')


def test_a_message_is_deflated_alike_whatever_was_sent_before():
    patch = b'{"op":"replace","path":"/turn","value":1},' * 20
    first = frame_of(patch, 12)
    frame_of(patch + b"a secret", 12)
    frame_of.cache_clear()

    assert frame_of(patch, 12) == first
    assert zlib.decompressobj(-12).decompress(first[2:] + b"\0\0\xff\xff") == patch
    assert len(first) < len(patch) / 3


def test_a_few_bytes_that_inflate_to_megabytes_close_the_socket(server):
    player, _ = start_game(server, 2)
    with greeted(player) as connection:
        huge = Frame(Opcode.TEXT, b" " * LARGEST_BODY)
        small = huge.serialize(mask=True, extensions=connection.protocol.extensions)
        connection.socket.sendall(small * 20)

        with pytest.raises(ConnectionClosedError) as closed:
            list(connection)

    assert closed.value.rcvd.code == CloseCode.MESSAGE_TOO_BIG
