"""The Boursicocotte table."""

from tablee.ui.boursicocotte.illustrations import ILLUSTRATIONS as ILLUSTRATIONS
from tablee.ui.boursicocotte.table import MarketTable

TABLE = MarketTable
