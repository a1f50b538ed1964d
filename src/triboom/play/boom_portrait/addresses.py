"""Turns what a player pasted into the addresses worth trying."""

from __future__ import annotations

_SCHEMES = ("http", "https", "data", "blob")
_WRAPPERS = ("imgurl", "mediaurl", "img_url")  # where image searches keep the real address
_PADDING = "".join(chr(code) for code in range(33)) + "\"'<>"
_HEX = "0123456789abcdefABCDEF"


def addresses(text: str) -> list[str]:
    """Best first, and none if the text cannot name a picture."""
    url = _tidy(text)
    if url is None:
        return []
    for parameter in url.partition("#")[0].partition("?")[2].split("&"):
        name, _, value = parameter.partition("=")
        wrapped = _tidy(_unescape(value)) if name.lower() in _WRAPPERS else None
        if wrapped:
            return [wrapped, url]  # an image service may use the same parameter
    return [url]


def _tidy(text: str) -> str | None:
    # A browser drops these anywhere in an address, so they must not disguise a scheme.
    url = text.replace("\t", "").replace("\r", "").replace("\n", "").lstrip(_PADDING)
    if url[:5].lower() == "data:":
        return url  # an SVG ends in ">"
    url = url.rstrip(_PADDING)
    start, slash, _ = url.partition("/")
    scheme, colon, port = start.partition(":")
    if colon and scheme.lower() in _SCHEMES:
        return url
    if colon:
        return "http://" + url if slash and port.isdigit() else None
    if slash and "." in start.strip("."):
        return "https://" + url
    return url or None


def _unescape(value: str) -> str:
    """Escapes beyond ASCII stay, since an address means the same with them."""
    parts = value.split("%")
    for index in range(1, len(parts)):
        part = parts[index]
        is_ascii = len(part) > 1 and part[0] in _HEX[:8] and part[1] in _HEX
        parts[index] = chr(int(part[:2], 16)) + part[2:] if is_ascii else "%" + part
    return "".join(parts)
