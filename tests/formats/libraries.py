"""Writes RenLib libraries for the tests, from the format's description."""

HEADER = b"\xffRenLib\xff\x03\x00" + b"\xff" * 10


def _padded(text, encoding):
    data = text.encode(encoding) + b"\0"
    return data + b"\0" * (len(data) % 2)


def node_bytes(node, encoding="gbk"):
    siblings = node.parent.children if node.parent else [node]
    flags = 0x80 * (node is not siblings[-1]) | 0x40 * (not node.children)
    flags |= 0x08 * bool(node.comment) | bool(node.label)
    point = 16 * (14 - node.move.row) + node.move.column + 1 if isinstance(node.move, tuple) else 0
    texts = (_padded(text, encoding) for text in (node.comment, node.label) if text)
    return bytes([point, flags]) + b"\0\1" * bool(node.label) + b"".join(texts)


def library_of(record, encoding="gbk"):
    return HEADER + b"".join(node_bytes(node, encoding) for node in record.root.walk())


def bushy_library(depth):
    """Three moves at every fork, so about 1.5 x 3 ** `depth` nodes. No line is illegal."""
    tree = b""
    for level in reversed(range(depth)):
        leaf = 0 if tree else 0x40
        points = (16 * level + 1 + (2 * level + 5 * n) % 15 for n in range(3))
        tree = b"".join(bytes([at, leaf | 0x80 * (n < 2)]) + tree for n, at in enumerate(points))
    return HEADER + b"\0\0" + tree
