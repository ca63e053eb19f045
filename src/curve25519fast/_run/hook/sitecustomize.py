"""Python imports this as it starts, when ``python -m curve25519fast run`` has put it on the path.

Any interpreter may meet it, Python 2 included, so it has no annotations or f-strings.
"""

import os
import sys


def _is_absent(error, name):  # type: (ImportError, str) -> bool
    return str(error).replace("'", "") == "No module named " + name


def _import_the_hidden_one():  # type: () -> None
    """Import the sitecustomize that this one hides, and leave it under that name."""
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != here]
    del sys.modules["sitecustomize"]
    try:
        __import__("sitecustomize")
    except ImportError as error:
        if not _is_absent(error, "sitecustomize"):
            raise
    finally:
        sys.modules.setdefault("sitecustomize", _this_module)  # or this import would fail


def _install():  # type: () -> None
    try:
        import curve25519fast

        curve25519fast.install()
    except Exception as error:
        if not (isinstance(error, ImportError) and _is_absent(error, "curve25519fast")):
            sys.stderr.write("curve25519fast: " + sys.executable + " runs unpatched: ")
            sys.stderr.write(str(error) + "\n")


if __name__ == "sitecustomize":
    _this_module = sys.modules[__name__]  # Python 2 empties a module that nothing holds
    try:
        _import_the_hidden_one()  # first, since it may be what puts the package on the path
    finally:
        _install()
