import os

from app.resources import resource_folder
from app.web.assets import Assets


def test_a_sheet_holds_its_imports_in_order_and_follows_their_edits(tmp_path):
    (tmp_path / "board").mkdir()
    (tmp_path / "all.css").write_text('@import url("board/town.css");\n@import "side.css";\n')
    (tmp_path / "board/town.css").write_text('a{b:url("../art/x.svg"),url("/y"),url("data:z")}')
    side = tmp_path / "side.css"
    side.write_text("c{}")
    assets = Assets(tmp_path)

    before = assets.find("all.css")
    side.write_text("d{}")
    os.utime(side, (1, 1))
    after = assets.find("all.css")

    assert before.body == b'a{b:url("art/x.svg"),url("/y"),url("data:z")}\nc{}\n'
    assert after.body.endswith(b"d{}\n")
    assert after.etag != before.etag


def test_no_sheet_of_the_client_is_served_with_an_import_left():
    folder = resource_folder("frontend")
    assets = Assets(folder)
    for sheet in folder.rglob("*.css"):
        assert b"@import" not in assets.find(str(sheet.relative_to(folder))).body, sheet
