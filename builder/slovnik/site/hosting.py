"""Checks of a site against the size limits of GitHub Pages and Cloudflare Pages."""

from collections.abc import Iterator, Sequence

from slovnik.site.publishing import StagedFile
from slovnik.site.routes import CONCORDANCE_DIRECTORY

MAX_GITHUB_PAGES_BYTES = 10**9
MAX_CLOUDFLARE_FILES = 20_000
MAX_CLOUDFLARE_FILE_BYTES = 25 * 2**20
SAFETY_FACTOR = 0.95


def iter_hosting_warnings(files: Sequence[StagedFile], entry_count: int) -> Iterator[str]:
    total_bytes = sum(file.size for file in files)
    if total_bytes > MAX_GITHUB_PAGES_BYTES:
        yield (
            f"The site takes {total_bytes / 10**9:.2f} GB, and GitHub Pages allows 1 GB. To fit, lower max_entries "
            f"(below {int(entry_count * SAFETY_FACTOR * MAX_GITHUB_PAGES_BYTES / total_bytes)}) "
            "or site.collocations_per_relation."
        )
    if len(files) > MAX_CLOUDFLARE_FILES:
        max_entries = max(entry_count - (len(files) - MAX_CLOUDFLARE_FILES), 1)
        remedy = (
            f"The concordance has {concordance_count:,} of them; to fit, first turn off site.concordance."
            if (concordance_count := sum(file.path.startswith(CONCORDANCE_DIRECTORY) for file in files))
            else f"To fit, set max_entries to {max_entries}; "
            "pages that were published before still leave a notice each."
        )
        yield f"The site has {len(files):,} files; free Cloudflare Pages allows {MAX_CLOUDFLARE_FILES:,}. {remedy}"
    if oversized_paths := [file.path for file in files if file.size > MAX_CLOUDFLARE_FILE_BYTES]:
        yield (
            f"Cloudflare Pages takes no file over 25 MiB, such as {', '.join(sorted(oversized_paths))}. "
            "To fit, leave those formats out of site.downloads."
        )
