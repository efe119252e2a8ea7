"""The size that an image file declares, so that a small file is refused before it fills the memory."""

import struct

_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_SIZES = {b"\x89PNG": ">16xII", b"GIF8": "<6xHH", b"BM": "<18xii"}
_OLD_BMP = b"\x0c\0\0\0"


def declared_size(data: bytes) -> tuple[int, int] | None:
    """None for a rarer format or a damaged file, which only decoding can judge."""
    try:
        if data.startswith(b"\xff\xd8"):
            return _jpeg_size(data)
        for signature, layout in _SIZES.items():
            if data.startswith(signature) and not data.startswith(_OLD_BMP, 14):
                width, height = struct.unpack_from(layout, data)
                return width, abs(height)
    except struct.error:
        pass
    return None


def _jpeg_size(data: bytes) -> tuple[int, int] | None:
    start = 2
    while True:
        lead, marker, length, height, width = struct.unpack_from(">BBHxHH", data, start)
        if lead != 0xFF:
            return None
        if marker in _JPEG_FRAMES:
            return width, height
        start += 2 + length
