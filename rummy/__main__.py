import sys
from importlib import import_module

from rummy.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False) and "".join(sys.argv[1:]).startswith("-"):
        # The arena's workers are this same executable, started again with Python's own options.
        import_module("pyi_rth_multiprocessing")  # build.spec puts it here
        import_module("multiprocessing").freeze_support()
    sys.exit(main())
