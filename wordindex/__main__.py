"""`python -m wordindex` is the `wordindex` command."""

import sys

from wordindex.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
