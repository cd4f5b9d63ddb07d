"""The errors that coloc expects. Their text is written for the user, so none needs a traceback."""


class ColocError(Exception):
    """Something went wrong, and the message says what."""


class BadInput(ColocError, ValueError):
    """A flag, annotation or file that coloc cannot accept. A ValueError, so that msgspec adds the path to it."""


def quoted(value: object, most: int = 60) -> str:
    """Someone else's text for a message: in quotes, escaped, and short."""
    text = str(value)
    return repr(text if len(text) <= most else text[:most] + "...")
