"""The Et Toque! table."""

from tablee.ui.toque.illustrations import ILLUSTRATIONS as ILLUSTRATIONS
from tablee.ui.toque.table import ToqueTable

TABLE = ToqueTable
