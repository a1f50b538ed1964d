import pytest

from builder.three.features import check_needs
from builder.three.pruning import prune, without_comments

CORE = """
const UNIT = 1;
const SPARE = 2;

class Point {

\tconstructor() {

\t\tthis.x = UNIT;

\t}

\tlength() {

\t\treturn this.square();

\t}

\tsquare() {

\t\treturn this.x;

\t}

\tget spare() {

\t\treturn SPARE;

\t}

}

class Loader {

\tsquare() {

\t\treturn SPARE;

\t}

}

Loader.prototype.isLoader = true;

export { Loader, Point, SPARE, UNIT };
"""
RENDERER = """
import { Loader, Point } from './core.js';

function Painter() {

\tfunction paint() {

\t\treturn new Point();

\t}

\tfunction load() {

\t\treturn new Loader();

\t}

\tthis.paint = paint;
\tthis.load = load;

}

export { Painter };
"""


def pruned(used_by):
    modules = prune({"core.js": CORE, "renderer.js": RENDERER}, used_by)
    return " ".join(" ".join(modules.values()).split())


def test_pruning_keeps_all_that_a_game_reaches_and_nothing_else():
    assert pruned("new Painter().paint().length()") == (
        "const UNIT = 1; class Point { constructor() { this.x = UNIT; } "
        "length() { return this.square(); } square() { return this.x; } } export {Point, UNIT}; "
        "import {Point} from './core.js'; "
        "function Painter() { function paint() { return new Point(); } this.paint = paint; } "
        "export {Painter};"
    )


def test_a_method_brings_what_it_names():
    kept = pruned("new Painter().load().square()")
    assert "Loader.prototype.isLoader = true;" in kept
    assert "export {Loader, SPARE};" in kept


def test_a_statement_stays_when_the_declaration_before_it_goes():
    source = "const SPARE = 1;\nconst STEP = 2;\nconst LAST = 3;\nif ( ready ) go( STEP );\n"
    assert prune({"a.js": source}, "")["a.js"] == "const STEP = 2;\nif ( ready ) go( STEP );\n"


def test_a_name_in_a_comment_keeps_nothing():
    assert without_comments("/** Loader\n*/\n  // Point\nrun('//a');").split() == ["run('//a');"]


@pytest.mark.parametrize(
    ("code", "feature"),
    [
        ('import { Mesh, MeshBasicMaterial } from "three";', "MeshBasicMaterial"),
        ('import {\n  PointLight,\n} from "three";', "PointLight"),
        ("vec3 n = normalMatrix * normal;", "normalMatrix"),
        ("renderer.setAnimationLoop(draw);", "setAnimationLoop"),
    ],
)
def test_the_build_stops_at_a_feature_that_it_left_out(code, feature):
    check_needs('import { InstancedMesh } from "three"; const rimLight = "Points";')
    with pytest.raises(SystemExit, match=feature):
        check_needs(code)
