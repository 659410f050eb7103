"""The colour of each nation's counters. All are light enough for black figures."""

import colorsys
import zlib

_STATELESS = "#f3f1ea"
# Nations that share a counter sheet have shades of one hue.
_NATIONS = {
    "german": "#a9c6de", "italian": "#c2c2c2", "japanese": "#f5e663", "finnish": "#dfe8ee", "axis": "#b9b9dc",
    "axis_minor": "#8fd1a8", "hungarian": "#8ccfd0", "romanian": "#7cc48f", "bulgarian": "#a5d6a0",
    "slovakian": "#9fdcc4", "croatian": "#78c2ad",
    "american": "#c4dc7c", "russian": "#d9a05b", "partisan": "#d98f76", "french": "#7db8f5", "chinese": "#c9aee0",
    "british": "#ecd9ac", "canadian": "#f0c9a8", "australian": "#e0cc8c", "new_zealand": "#d8d0ae",
    "indian": "#f2cf94", "gurkha": "#d2bf94", "allied": "#e8c4c4",
    "allied_minor": "#bfeccb", "polish": "#d5f0c0", "belgian": "#b0e6b4", "dutch": "#cdeedd", "norwegian": "#b4ebe0",
    "danish": "#e0f2cf", "greek": "#c2e9ef", "yugoslav": "#c9e4a8",
}  # fmt: skip


def colour(nation: str | None) -> str:
    """Return a nation's colour. One that is not listed has a hue made from its name."""
    if nation is None or nation in _NATIONS:
        return _NATIONS.get(nation or "", _STATELESS)
    channels = colorsys.hls_to_rgb(zlib.crc32(nation.encode()) % 360 / 360, 0.78, 0.5)
    return "#" + "".join(f"{round(255 * each):02x}" for each in channels)
