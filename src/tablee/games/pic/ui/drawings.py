from tablee.games.pic.rules.view import PicView
from tablee.games.pic.ui.drawing import PicDrawing
from tablee.games.pic.ui.shared import SharedDrawing
from tablee.games.pic.ui.upright import UprightDrawing
from tablee.ui.table.table import Table


def pic_drawing(table: Table[PicView], view: PicView) -> PicDrawing:
    if table.is_upright:
        return UprightDrawing(table, view)
    return (SharedDrawing if table.is_onlooking else PicDrawing)(table, view)
