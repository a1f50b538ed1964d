"""Takes out of Three.js's renderer the features that games with their own shaders never use."""

import re

# Classes that the renderer then takes no object to be.
_KINDS = (
    r"(?:Mesh\w+|Line\w+|Points|Sprite|Shadow|Node)Material|\w*Light|LightProbeGrid|Fog\w*"
    r"|(?:Skinned|Batched)Mesh|Line|LineSegments|LineLoop|Points|Sprite|LOD|ArrayCamera"
    r"|(?:Compressed|Cube|Data|Depth|External|Framebuffer|HTML|PMREM|Video)\w*Texture"
    r"|\w*RenderTarget\w*|GLBufferAttribute"
)
_SETTINGS = (
    r"shadowMap|xr|anisotropy|morphAttributes|UniformsGroup|wireframe|clippingPlanes"
    r"|normalMatrix|modelViewMatrix|setClear\w+|setAnimationLoop|DoubleSide|vertexColors"
    r"|scene\.(?:background|fog)|renderer\.dispose"
)
_RENDERERS_OWN_CHUNKS = {"colorspace_pars_fragment"}
_SHADER = re.compile(r'^((?:var|const) ([\w$]+)) = ".*";$', re.MULTILINE)

# Each top-level declaration, and the least that the renderer needs in its place.
_STAND_INS = {
    "function getDFGLUT": "() {}",
    "function WebGLBackground": (
        "(renderer) { return { addToRenderList() {}, render: () => renderer.clear() }; }"
    ),
    "function WebGLClipping": "() { this.numPlanes = this.numIntersection = 0; }",
    "function WebGLEnvironments": "() { return { get: (texture) => texture }; }",
    "function WebGLOutput": "() {}",
    "function WebGLMaterials": "() { return { refreshMaterialUniforms() {} }; }",
    "function WebGLMorphtargets": "() {}",
    "function WebGLUniformsGroups": "() {}",
    "class WebXRManager": " extends EventDispatcher { enabled = false; }",
    "const UniformsLib =": " {}",
    "const ShaderLib =": " {}",
    "ShaderLib.physical =": " {}",
    "function WebGLShadowMap": "() { this.enabled = false; this.render = () => {}; }",
}
_CHOOSE_PROGRAM = """
    const materialProperties = properties.get( material ), fog = null;
    const isCurrent = materialProperties.__version === material.version &&
        materialProperties.instancing === ( object.isInstancedMesh === true );
    const program = isCurrent ? materialProperties.currentProgram
        : getProgram( material, scene, object );
    materialProperties.__version = material.version;
    """
_EDITS = {
    # Each of these questions waits on the GPU, for an answer that the games have no use for.
    r"gl.getParameter\( gl.VERSION \)": "'WebGL 2.0'",
    r"gl.getParameter\( gl.(MAX_)?SAMPLES \)": "0",
    r"gl.getParameter\( gl.(SCISSOR_BOX|VIEWPORT) \)": "[0, 0, 0, 0]",
    r"(?s)init: function \(\) {\s+getExtension.*?}": "init() {}",
    r"extensions.has\( 'EXT_texture_filter_anisotropic' \)": "false",
    r"colorBuffer.setClear\( 0, 0, 0, 1 \)": "",  # the page shows through the canvas
    # Work in every frame: lights, clipping, culling, sorting by depth, mirroring, unread uniforms.
    r"currentRenderState.setupLights(View)?\(.*": "",
    r"_clippingEnabled = clipping.init.*": "",
    r"_frustum.setFromProjectionMatrix.*|_projScreenMatrix.multiplyMatrices.*": "",
    r"! object.frustumCulled \|\| object.intersectsFrustum\( frustum \)": "true",
    r"(?<=if \( )sortObjects": "false",
    r"object.matrixWorld.determinantAffine\(\) < 0": "false",
    r"object.(normalMatrix.getNormalMatrix|modelViewMatrix.multiplyMatrices).*": "",
    r"p_uniforms.setValue\( _gl, '(normalMatrix|modelViewMatrix|toneMappingExposure)'.*": "",
    # Work in every draw: checks for what is left out, and for attributes that have been replaced.
    r"(?s)(?<=textures.resetTextureUnits\(\);)\s+const fog = scene.fog;.*?(?=let refreshProgram)": (
        _CHOOSE_PROGRAM
    ),
    r"(?s)const morphAttributes = \S+\s+if.*?(?=if \( refreshMaterial \))": "",
    r"(?s)if \( material.uniformsGroups !== undefined \).*?(?=return program)": "",
    r"needsUpdate\( object, geometry, program, index \);": "state.attributesNum === undefined;",
    # A material's state is set as it is taken up, and stays for the next frame.
    r"state.setMaterial\( material, frontFaceCW \);|state.buffers.depth.setTest\( true \);": "",
    r"(?<=if \( refreshMaterial \) {)": " state.setMaterial( material, false );",
    # Conditions that never hold.
    rf"[\w.]+\.is(?:{_KINDS})\b(?! = )": "false",
    r"(?<=[(&] )(?:_clippingEnabled === true|_nodesHandler(?: !== null)?(?= [)&]))": "false",
    r"(?<=[(&] )(?:xr.enabled === true|material.wireframe === true)": "false",
    r"(?<=\( )(?:materialProperties.needsLights|shaderID|transmissiveObjects.length > 0)": "false",
    r"(?<=\( )_currentRenderTarget !== null": "false",
}
_NEVER = r"if \( false(?: === true)?(?: \|\| false)*(?: && [^|\n]*?)? \)"


def check_needs(games: str) -> None:
    imported = " ".join(re.findall(r'import {([^}]*)} from "three"', games))
    if needed := re.search(rf"\b(?:{_KINDS})\b", imported) or re.search(
        rf"\b(?:{_SETTINGS})\b", games
    ):
        raise SystemExit(f"web/ uses {needed[0]}, which builder/three leaves out of Three.js.")


def without_features(source: str, games: str) -> str:
    kept = _RENDERERS_OWN_CHUNKS | set(re.findall(r"#include <(\w+)>", games))
    source = _SHADER.sub(lambda it: it[0] if it[2] in kept else f'{it[1]} = "";', source)
    edits = {rf"(?ms)^{head}[ (].*?^}}": head + body for head, body in _STAND_INS.items()}
    for pattern, replacement in (edits | _EDITS).items():
        source, found = re.subn(pattern, replacement, source)
        if not found:
            raise SystemExit(f"This Three.js has no `{pattern}`; update builder/three.")
    # Emptied, a branch that is never taken names nothing that must be kept.
    source = re.sub(rf"(?m)^(\t+)((?:}} else )?{_NEVER} {{\n)(?s:.*?)(?=^\1}})", r"\1\2", source)
    return re.sub(rf"(?m)^(\t+{_NEVER}) \w.*;$", r"\1 {}", source)
