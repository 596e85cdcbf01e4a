"""What the one-folder build runs."""

import sys

from tablee.cli.main import main

sys.exit(main())
