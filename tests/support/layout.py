"""Finds what is cropped, too small or overlapping on a page."""

from itertools import combinations

SCREENS = [(320, 568), (390, 844), (844, 390), (640, 360), (2560, 1440)]
FINGER = 44

_BOXES = """(selector) => {
  for (const animation of document.getAnimations()) animation.cancel();
  return [...document.querySelectorAll(selector)]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .map((part) => ({
      ...part.getBoundingClientRect().toJSON(),
      name: part.id || part.ariaLabel || part.textContent.trim(),
      pressed: part.matches("a, button, label, input"),
      spills: !part.matches("input, :has(> b)") && part.scrollWidth > part.clientWidth + 2,
    }));
}"""


def layout_faults(page, selector, scrolls=False):
    """Among the parts that `selector` finds. A page that `scrolls` may run past the bottom."""
    size, boxes = page.viewport_size, page.evaluate(_BOXES, selector)
    assert boxes, selector
    faults = []
    for box in boxes:
        is_low = box["bottom"] > size["height"] + 0.5 and not scrolls
        if min(box["left"], box["top"], size["width"] - box["right"]) < -0.5 or is_low:
            faults.append(f"{box['name']} is cropped")
        if box["pressed"] and round(min(box["width"], box["height"])) < FINGER:
            faults.append(f"{box['name']} is small")
        if box["spills"]:
            faults.append(f"{box['name']} spills")
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        if min(across, down) > 1:
            faults.append(f"{one['name']} overlaps {other['name']}")
    return [f"{size['width']}x{size['height']}: {fault}" for fault in faults]
