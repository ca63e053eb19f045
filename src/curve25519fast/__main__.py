"""The command line: ``python -m curve25519fast``."""

import argparse

from curve25519fast import __version__, _demo, _run


def _main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m curve25519fast",
        description="Without arguments, show this CPU's backends and their speed.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    summary = "run a command, with install() in effect in every Python process that it starts"
    run = parser.add_subparsers(dest="action").add_parser("run", help=summary, description=summary)
    run.add_argument("command", nargs=argparse.REMAINDER, help="a program and its arguments")
    options = parser.parse_args()
    if options.action is None:
        _demo.main()
    elif command := options.command[options.command[:1] == ["--"] :]:
        _run.replace_process(command)
    else:
        run.error("give a command, as in: run gunicorn app:app")


if __name__ == "__main__":
    _main()
