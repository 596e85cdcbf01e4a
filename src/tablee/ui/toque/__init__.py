"""The Et Toque! table."""

from tablee.ui.toque.table import ToqueTable

TABLE = ToqueTable
