"""The real painter, with reviews that cost little: few playouts, and none ahead of time."""

from tablee.match.analyst import Analyst
from tablee.web import painter


def run(pipe):
    Analyst.effort = 0.1
    Analyst.work_ahead = lambda *_arguments: None
    painter.run(pipe)
