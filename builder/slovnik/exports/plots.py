"""Plots as self-contained SVG, without scripts, fonts or style sheets."""

from html import escape

import pandas as pd

WIDTH, HEIGHT = 640, 400
LEFT, RIGHT, TOP, BOTTOM = 56, 470, 20, 348
# Dash patterns distinguish the lines in grayscale and for color-blind readers.
STROKES = (("#0072b2", "none"), ("#d55e00", "8 3"), ("#009e73", "2 3"), ("#b0508a", "10 3 2 3"), ("#444444", "5 5"))


def render_precision_recall_plot(curves: pd.DataFrame) -> str:
    """Return an SVG with a line for each ranker. `curves` has the columns ranker, recall and precision."""
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        'font-family="sans-serif" font-size="13">',
        "<title>Precision against recall for each ranker</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
        f'<text x="{_scale_x(0.5)}" y="{HEIGHT - 12}" text-anchor="middle">Recall</text>',
        f'<text transform="translate(16 {_scale_y(0.5)}) rotate(-90)" text-anchor="middle">Precision</text>',
    ]
    for tick in (step / 5 for step in range(6)):
        parts += [
            f'<path d="M{_scale_x(tick)} {TOP}V{BOTTOM}M{LEFT} {_scale_y(tick)}H{RIGHT}" stroke="#dddddd"/>',
            f'<text x="{_scale_x(tick)}" y="{BOTTOM + 18}" text-anchor="middle">{tick:.1f}</text>',
            f'<text x="{LEFT - 8}" y="{_scale_y(tick) + 4}" text-anchor="end">{tick:.1f}</text>',
        ]
    for index, (ranker, curve) in enumerate(curves.groupby("ranker", sort=False)):
        color, dashes = STROKES[index % len(STROKES)]
        stroke = f'fill="none" stroke="{color}" stroke-width="2" stroke-dasharray="{dashes}"'
        points = [(0, curve["precision"].iloc[0]), *zip(curve["recall"], curve["precision"], strict=True)]
        coordinates, legend_y = " ".join(f"{_scale_x(x)},{_scale_y(y)}" for x, y in points), TOP + 12 + 24 * index
        parts += [
            f'<polyline points="{coordinates}" {stroke}/>',
            f'<path d="M{RIGHT + 18} {legend_y}h36" {stroke}/>',
            f'<text x="{RIGHT + 62}" y="{legend_y + 4}">{escape(str(ranker))}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])


def _scale_x(fraction: float) -> float:
    return round(LEFT + fraction * (RIGHT - LEFT), 1)


def _scale_y(fraction: float) -> float:
    return round(BOTTOM - fraction * (BOTTOM - TOP), 1)
