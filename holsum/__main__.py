"""Starts the `holsum` command, as a script or as `python -m holsum`."""

from holsum._helpers.interrupts import exit_on_interrupt


def main() -> None:
    """Run the command. Ctrl-C is taken care of before its imports, which take a while."""
    exit_on_interrupt()
    from holsum import cli

    cli.main()


if __name__ == "__main__":
    main()
