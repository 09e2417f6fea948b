import sys

from rummy.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        # The arena's workers are this same executable, started again.
        from multiprocessing import freeze_support

        freeze_support()
    sys.exit(main())
