class SlovnikError(Exception):
    """An error that the user can correct. The message names the file, the cause and the remedy."""
