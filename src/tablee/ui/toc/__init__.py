"""The TOC table."""

from tablee.ui.toc.table import TocTable

TABLE = TocTable
