"""The Pîc Assiettes table."""

from tablee.ui.pic.table import PicTable

TABLE = PicTable
