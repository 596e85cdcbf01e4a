"""What the one-folder build runs."""

import sys

from tablee.cli import main

sys.exit(main())
