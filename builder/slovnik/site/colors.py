"""CSS variables for the configured colors, darkened or lightened to reach the minimum text contrast."""

from slovnik.runtime.settings import SiteSettings

Color = tuple[float, ...]

WHITE, BLACK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
LIGHT_PANEL, DARK_PANEL = "#f1eee7", "#262b31"
"""The background of each color scheme on which text has the lowest contrast."""
MIN_LIGHT_CONTRAST, MIN_DARK_CONTRAST = 4.8, 6.5
BLEND_STEPS = 50


def render_color_styles(site_settings: SiteSettings) -> str:
    header_color = _parse_hex_color(site_settings.primary_colour)
    header_text_color = max(WHITE, BLACK, key=lambda text_color: _compute_contrast(text_color, header_color))
    css_variables = {
        "panel": f"light-dark({LIGHT_PANEL},{DARK_PANEL})",
        "header": site_settings.primary_colour,
        "on-header": _format_hex_color(header_text_color),
        "primary": _format_text_color(header_color),
        "accent": _format_text_color(_parse_hex_color(site_settings.accent_colour)),
    }
    return ":root{" + ";".join(f"--{name}:{value}" for name, value in css_variables.items()) + "}"


def _format_text_color(color: Color) -> str:
    light_scheme_color = _blend_to_contrast(color, _parse_hex_color(LIGHT_PANEL), BLACK, MIN_LIGHT_CONTRAST)
    dark_scheme_color = _blend_to_contrast(color, _parse_hex_color(DARK_PANEL), WHITE, MIN_DARK_CONTRAST)
    return f"light-dark({_format_hex_color(light_scheme_color)},{_format_hex_color(dark_scheme_color)})"


def _blend_to_contrast(color: Color, background: Color, target_color: Color, min_contrast: float) -> Color:
    if target_color == WHITE:
        # Scale the channels first: blending with white alone would desaturate `color`.
        color = tuple(channel * max(1, 0.85 / (max(color) or 1)) for channel in color)
    blends = (
        tuple(
            channel_value + (target_value - channel_value) * step / BLEND_STEPS
            for channel_value, target_value in zip(color, target_color, strict=True)
        )
        for step in range(BLEND_STEPS)
    )
    return next((blend for blend in blends if _compute_contrast(blend, background) >= min_contrast), target_color)


def _compute_contrast(first_color: Color, second_color: Color) -> float:
    """Return the WCAG 2 contrast ratio of the two colors."""
    min_luminance, max_luminance = sorted(map(_compute_luminance, (first_color, second_color)))
    return (max_luminance + 0.05) / (min_luminance + 0.05)


def _compute_luminance(color: Color) -> float:
    red, green, blue = (value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in color)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _parse_hex_color(hex_color: str) -> Color:
    digits = hex_color[1:] if len(hex_color) == 7 else "".join(2 * digit for digit in hex_color[1:])
    return tuple(channel / 255 for channel in bytes.fromhex(digits))


def _format_hex_color(color: Color) -> str:
    return "#" + bytes(round(255 * channel) for channel in color).hex()
