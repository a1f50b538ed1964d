import io
import json
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from builder.steps import read_folder
from tests.support.command import triboom
from triboom.site.assemble import assemble
from triboom.site.errors import SiteError
from triboom.site.export import RECORD, export
from triboom.site.options import GAMES
from triboom.site.picture import web_picture

FIRST = {"index.html": b"one", "game/index.html": b"one", "assets/a/main.js": b"one"}
SECOND = {"index.html": b"two", "game/index.html": b"two", "assets/b/main.js": b"two"}


def test_a_folder_and_a_zip_hold_the_same_site(tmp_path):
    assert triboom("export", tmp_path / "a/site").returncode == 0
    assert triboom("export", tmp_path / "site.zip").returncode == 0
    folder = read_folder(tmp_path / "a/site")
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == folder
    assert folder.keys() == {*assemble(), RECORD}
    assert len(folder) < 1000
    assert not [name for name in folder if name.endswith(".mjs")]
    for owner in ("three.js authors", "Damien P. George", "Google", "SIL Open Font License"):
        assert owner in folder["licences.txt"].decode()


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_link_is_relative_and_names_a_file_of_the_site(game):
    files = assemble(game=game)
    for page in (path for path in files if path.endswith(".html")):
        html = files[page].decode()
        links = re.findall(r'(?:href|src|og:image" content)="([^"#]+)"', html)
        assert len(links) > 5
        for link in links:
            assert Path("/", page).parent.joinpath(link).resolve().as_posix()[1:] in files
    others = tuple(f"/{name}/" for name in GAMES if game and name != game)
    assert not [path for path in files if any(other in path for other in others)]


def test_a_title_stays_text(tmp_path):
    title = '</title><script>alert("é")</script>'
    triboom("export", tmp_path, "--title", title, "--url", "https://games.example/fun")
    for page in tmp_path.rglob("*.html"):
        html = page.read_text("utf-8")
        assert "<script>alert" not in html
        assert "&lt;script&gt;alert(&#34;é&#34;)" in html
        assert 'og:image" content="https://games.example/fun/assets/' in html
    assert json.loads((tmp_path / "manifest.json").read_bytes())["name"] == title


def test_a_second_export_replaces_its_own_files_and_keeps_everyone_elses(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    export(FIRST, tmp_path)
    export(SECOND, tmp_path)
    folder = read_folder(tmp_path)
    assert folder == {**SECOND, "CNAME": b"mine", RECORD: folder[RECORD]}
    assert not (tmp_path / "assets/a").exists()


@pytest.mark.parametrize("exported_before", [False, True])
def test_a_file_that_it_did_not_write_or_that_was_edited_stops_it(tmp_path, exported_before):
    if exported_before:
        export(FIRST, tmp_path)
    (tmp_path / "index.html").write_text("mine")
    before = read_folder(tmp_path)
    with pytest.raises(SiteError, match=r"index\.html is in the way"):
        export(SECOND, tmp_path)
    assert read_folder(tmp_path) == before


def test_a_record_cannot_name_files_outside_the_folder(tmp_path):
    export(FIRST, tmp_path / "site")
    record = json.loads((tmp_path / "site" / RECORD).read_bytes())
    (tmp_path / "site" / RECORD).write_text(json.dumps(record | {"../x": record["index.html"]}))
    (tmp_path / "x").write_bytes(FIRST["index.html"])
    export(SECOND, tmp_path / "site")
    assert (tmp_path / "x").exists()


def test_only_its_own_untouched_zip_is_replaced(tmp_path):
    export(FIRST, tmp_path / "site.zip")
    export(SECOND, tmp_path / "site.zip")
    with zipfile.ZipFile(tmp_path / "site.zip", "a") as archive:
        assert archive.read("index.html") == b"two"
        archive.writestr("mine.txt", "mine")
    with pytest.raises(SiteError, match="in the way"):
        export(FIRST, tmp_path / "site.zip")


def test_a_damaged_zip_is_in_the_way(tmp_path):
    export(FIRST, tmp_path / "site.zip")
    damaged = bytearray((tmp_path / "site.zip").read_bytes())
    damaged[damaged.index(b"index.html") + len("index.html")] = 0xFF  # its first deflated byte
    (tmp_path / "site.zip").write_bytes(damaged)
    with pytest.raises(SiteError, match="in the way"):
        export(SECOND, tmp_path / "site.zip")
    assert (tmp_path / "site.zip").read_bytes() == damaged


@pytest.mark.parametrize(
    ("name", "step"), [("site.zip", 0), *(("site", step) for step in range(len(SECOND) + 1))]
)
def test_an_export_that_fails_at_any_step_leaves_the_earlier_one(tmp_path, monkeypatch, name, step):
    export(FIRST, tmp_path / name)
    before, calls, replace = read_folder(tmp_path), iter(range(99)), Path.replace

    def failing_replace(source, target):
        if next(calls) == step:
            raise OSError(28, "No space left on device")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing_replace)
    with pytest.raises(SiteError, match="No space left"):
        export(SECOND, tmp_path / name)
    assert read_folder(tmp_path) == before


def test_an_owners_picture_is_upright_small_and_without_its_metadata(tmp_path):
    photo, exif = Image.new("RGB", (3000, 2000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 1500, 2000))
    exif[0x0112], exif[0x010F] = 6, "Secret camera"
    photo.save(tmp_path / "photo.jpg", exif=exif)
    made = web_picture(tmp_path / "photo.jpg")
    picture = Image.open(io.BytesIO(made))
    assert (picture.size, b"Secret" in made) == ((768, 1152), False)
    assert picture.getpixel((700, 100))[0] > 200 > picture.getpixel((700, 1000))[0]


@pytest.mark.parametrize(
    ("given", "made"),
    [
        ((40, 30), (40, 30)),
        ((8192, 200), (4096, 100)),
        ((9000, 1), (4096, 1)),
        ((2, 9000), (1, 4096)),
    ],
)
def test_a_picture_is_never_enlarged_and_never_shrinks_to_nothing(tmp_path, given, made):
    Image.new("RGB", given).save(tmp_path / "strip.png")
    assert Image.open(io.BytesIO(web_picture(tmp_path / "strip.png"))).size == made


def test_a_16_bit_grey_picture_keeps_its_tone(tmp_path):
    Image.new("I;16", (4, 4), 0x8080).save(tmp_path / "grey.png")
    picture = Image.open(io.BytesIO(web_picture(tmp_path / "grey.png")))
    assert picture.getpixel((1, 1))[0] == pytest.approx(128, abs=3)


def test_a_picture_that_is_not_one_is_named_and_nothing_is_written(tmp_path):
    (tmp_path / "page.png").write_text("<html>")
    result = triboom("export", tmp_path / "site", "--picture", tmp_path / "page.png")
    assert (result.returncode, "page.png: is not a whole JPEG" in result.stderr) == (2, True)
    assert not (tmp_path / "site").exists()
