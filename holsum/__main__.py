"""`python -m holsum`."""

from holsum.cli import main

if __name__ == "__main__":
    main()
