"""The TOC table."""

from tablee.ui.toc.illustrations import ILLUSTRATIONS as ILLUSTRATIONS
from tablee.ui.toc.table import TocTable

TABLE = TocTable
