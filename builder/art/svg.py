"""A few words for writing SVG in Python."""

import colorsys


def tag(name: str, *children: str, **attributes: object) -> str:
    """One element. Underscores in attribute names become hyphens."""
    written = "".join(
        f' {key.replace("_", "-")}="{value:.4g}"'
        if isinstance(value, float)
        else f' {key.replace("_", "-")}="{value}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>"


def document(width: float, height: float, *children: str) -> str:
    view_box = f"0 0 {width:g} {height:g}"
    return tag("svg", *children, xmlns="http://www.w3.org/2000/svg", viewBox=view_box)


def shade(colour: str, lightness: float) -> str:
    """`colour` (#rrggbb), lighter for a positive `lightness` and darker for a negative one."""
    hue, light, saturation = colorsys.rgb_to_hls(*(c / 255 for c in bytes.fromhex(colour[1:])))
    channels = colorsys.hls_to_rgb(hue, min(1.0, max(0.0, light + lightness)), saturation)
    return "#" + bytes(round(c * 255) for c in channels).hex()
