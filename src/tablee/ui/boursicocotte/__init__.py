"""The Boursicocotte table."""

from tablee.ui.boursicocotte.table import MarketTable

TABLE = MarketTable
