"""Three.js without the parts that its renderer names but these games never reach.

A bundler cannot drop them, yet they cost bytes and start-up time. The games bring their own
shaders, so what goes is the built-in materials, and the features listed below.
"""

import re

from .paths import NODE_MODULES, WEB

_BUILD = NODE_MODULES / "three" / "build"
_ADDONS = NODE_MODULES / "three" / "examples" / "jsm"
_RENDERERS_OWN_CHUNKS = {"colorspace_pars_fragment"}
_SHADER = re.compile(r'^((?:var|const) ([\w$]+)) = ".*";$', re.MULTILINE)

# Each top-level declaration, and the least that the renderer needs in its place.
_STAND_INS = {
    "class BackgroundBlurGenerator": " {}",
    "function getDFGLUT": "() {}",
    "function WebGLEnvironments": "() { return { get: (texture) => texture, dispose() {} }; }",
    "function WebGLOutput": "() {}",
    "function WebGLMaterials": "() { return { refreshMaterialUniforms() {} }; }",
    "function WebGLMorphtargets": "() {}",
    "function WebGLUniformsGroups": "() { return { dispose() {} }; }",
    "class WebXRManager": (
        " extends EventDispatcher { enabled = false; getEnvironmentBlendMode() {} }"
    ),
    "const UniformsLib =": " {}",
    "const ShaderLib =": " {}",
    "ShaderLib.physical =": " {}",
    "function WebGLShadowMap": "() { this.enabled = false; this.render = () => {}; }",
}
# Each of these questions waits on the GPU, for an answer that the games have no use for.
_QUESTIONS = {
    r"gl.getParameter\( gl.VERSION \)": "'WebGL 2.0'",
    r"gl.getParameter\( gl.(MAX_)?SAMPLES \)": "0",
    r"gl.getParameter\( gl.(SCISSOR_BOX|VIEWPORT) \)": "[0, 0, 0, 0]",
    r"(?s)init: function \(\) {\s+getExtension.*?}": "init() {}",
    r"if \( extensions.has\( 'EXT_texture_filter_anisotropic' \) === true \)": "if (false)",
}
_NEEDS_THEM = re.compile(
    r"\b(?:Mesh\w+|Line\w+|Points|Sprite|Shadow)Material\b"
    r"|\b(?:shadowMap|xr|anisotropy|morphAttributes|UniformsGroup|WebGLRenderTarget)\b"
)


def slim_three() -> dict[str, str]:
    """Its modules by path. Add-ons come along: left in their package, they import it whole."""
    games = "\n".join(
        path.read_text("utf-8") for path in WEB.glob("*/*.ts") if path.parent.name != "baseline"
    )
    if needed := _NEEDS_THEM.search(games):
        raise SystemExit(f"web/ uses {needed[0]}, which builder/three.py leaves out of Three.js.")
    kept = _RENDERERS_OWN_CHUNKS | set(re.findall(r"#include <(\w+)>", games))
    source = (_BUILD / "three.module.js").read_text("utf-8")
    source = _SHADER.sub(lambda it: it[0] if it[2] in kept else f'{it[1]} = "";', source)
    edits = {rf"(?ms)^{head}[ (].*?^}}": head + body for head, body in _STAND_INS.items()}
    for pattern, replacement in (edits | _QUESTIONS).items():
        source, found = re.subn(pattern, replacement, source)
        if not found:
            raise SystemExit(f"This Three.js has no `{pattern}`; update builder/three.py.")
    core = (_BUILD / "three.core.js").read_text("utf-8")
    addons = re.findall(r'from "three/addons/(.+)"', games)
    copies = {f"addons/{name}": (_ADDONS / name).read_text("utf-8") for name in addons}
    return {"three.js": source, "three.core.js": core, **copies}
