from xml.etree import ElementTree

from hullwalker.workshop.writer import LAYOUTS


def place_templates(path, grid="hex"):
    """Drags every template onto a new map, as Tiled would. Returns the cell of each unit and side."""
    tree, layout, placed = ElementTree.parse(path), LAYOUTS[grid], {}
    for number, template in enumerate(sorted(path.parent.glob("templates/*/*.tx")), 1):
        label = placed[template.stem, int(template.parent.name[-1])] = divmod(number, 10)
        x, y = layout.centre(layout.cell(*label))
        source = template.relative_to(path.parent).as_posix()
        attributes = {"id": str(number), "template": source, "x": str(x), "y": str(y)}
        ElementTree.SubElement(tree.find("objectgroup[@name='Units']"), "object", attributes)
    tree.write(path)
    return placed
