"""The Pîc Assiettes table."""

from tablee.ui.pic.illustrations import ILLUSTRATIONS as ILLUSTRATIONS
from tablee.ui.pic.table import PicTable

TABLE = PicTable
