import re

from builder.paths import ROOT
from triboom.levels import load_level, solve

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def blocks(language):
    pattern = re.compile(rf"```{language}\n(.*?)```", re.DOTALL)
    found = [block for page in PAGES for block in pattern.findall(page.read_text("utf-8"))]
    assert found
    return found


def test_the_python_examples_run():
    for block in blocks("python"):
        exec(block, {})


def test_the_example_levels_can_be_won(tmp_path):
    for block in blocks("toml"):
        (tmp_path / "level.toml").write_text(block)
        assert solve(load_level(tmp_path / "level.toml"), seconds=120).solved


def test_every_link_leads_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), page
