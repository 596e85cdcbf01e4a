"""The look of ordinary widgets, zoomed with the window."""

import re

from tablee.files import resource
from tablee.ui.style import palette as p
from tablee.ui.style.fonts import BODY, HEADING, LARGE, SMALL, TITLE, Face, enlarged


def stylesheet(zoom: float) -> str:
    sheet = f"""
    QWidget {{ font-family: "{Face.PLAIN.family}"; font-size: {BODY}px; color: {p.INK}; outline: none; }}
    #paper {{ background: {p.CREAM}; border: 3px solid {p.DARK_BRASS}; border-radius: 14px; }}
    #title {{ font-family: "{Face.SERIF.family}"; font-weight: 700; font-size: {TITLE}px; color: {p.RED}; }}
    #caption {{ font-weight: 600; }}
    #help {{ font-size: {SMALL}px; color: {p.FAINT_INK}; }}
    #rank {{ font-family: "{Face.ROUND.family}"; font-size: {HEADING}px; color: {p.RED}; padding: 0 8px; }}
    #key {{ font-weight: 600; background: {p.WHITE}; border: 1px solid {p.OAK}; border-radius: 5px; padding: 0 7px; }}
    QProgressBar {{ background: {p.PARCHMENT}; border: none; border-radius: 6px; max-height: 12px; }}
    QProgressBar::chunk {{ background: {p.RED}; border-radius: 6px; }}
    QScrollArea, #scrolled {{ background: transparent; border: none; }}
    #problem, #heading {{ color: {p.RED}; font-weight: 600; }}
    QListView {{ background: {p.WHITE}; border: 2px solid {p.PARCHMENT}; border-radius: 8px;
        selection-background-color: {p.BRASS}; selection-color: {p.INK}; }}
    #notice {{ background: {p.GREEN}; color: {p.WHITE}; border-radius: 8px; }}
    #warning {{ background: {p.RED}; color: {p.WHITE}; border-radius: 8px; }}

    QPushButton {{ background: {p.PARCHMENT}; border: 2px solid {p.PARCHMENT}; border-radius: 8px;
        padding: 5px 14px; font-weight: 600; }}
    QPushButton:hover {{ background: {p.lighter(p.BRASS, 0.45)}; }}
    QPushButton:checked {{ background: {p.SLATE}; border-color: {p.SLATE}; color: {p.CHALK}; }}
    QPushButton#primary {{ background: {p.RED}; border-color: {p.RED}; color: {p.WHITE};
        font-size: {LARGE}px; padding: 6px 30px; }}
    QPushButton#primary:hover {{ background: {p.lighter(p.RED, 0.12)}; }}
    QPushButton#primary:disabled {{ background: {p.PARCHMENT}; border-color: {p.PARCHMENT}; color: {p.FAINT_INK}; }}
    QPushButton#quiet {{ background: {p.faded(p.DARK_WALNUT, 0.7)}; border-color: transparent; color: {p.CREAM}; }}
    HomePage > QPushButton {{ padding: 5px 6px; }}
    QPushButton#quiet:hover, QPushButton#quiet:checked {{ background: {p.lighter(p.WALNUT, 0.12)}; }}
    QPushButton:focus, QPushButton#primary:focus {{ border-color: {p.INK}; text-decoration: underline; }}
    QPushButton:checked:focus, QPushButton#quiet:focus {{ border-color: {p.GLOW}; }}

    QLineEdit, QComboBox {{ background: {p.WHITE}; border: 2px solid {p.PARCHMENT}; border-radius: 8px;
        padding: 5px 10px; placeholder-text-color: {p.FAINT_INK};
        selection-background-color: {p.BRASS}; selection-color: {p.INK}; }}
    QLineEdit:focus, QComboBox:focus, QListView:focus {{ border-color: {p.INK}; }}
    QComboBox {{ padding-right: 26px; combobox-popup: 0; }}
    QComboBox::drop-down {{ border: none; width: 26px; }}
    QComboBox::down-arrow {{ image: url("{resource("art", "arrow.svg").as_posix()}"); width: 12px; height: 12px; }}
    QComboBox QAbstractItemView {{ background: {p.WHITE}; border: 2px solid {p.BRASS};
        selection-background-color: {p.BRASS}; selection-color: {p.INK}; }}
    QLineEdit#field {{ background: {p.darker(p.SLATE)}; color: {p.CHALK}; border-color: {p.BRASS}; padding: 0 6px;
        placeholder-text-color: {p.FAINT_CHALK};
        font-family: "{Face.CHALK.family}"; font-style: italic; font-weight: 600; font-size: {LARGE}px; }}
    QLineEdit#chalk {{ background: {p.darker(p.SLATE)}; color: {p.CHALK}; border-color: {p.lighter(p.SLATE, 0.25)};
        padding: 3px 8px; placeholder-text-color: {p.FAINT_CHALK};
        font-family: "{Face.CHALK.family}"; font-style: italic; font-weight: 600; font-size: {LARGE}px; }}
    QLineEdit#chalk:focus {{ border-color: {p.BRASS}; }}
    #chalked {{ color: {p.FAINT_CHALK}; font-size: {SMALL}px; }}
    #remark {{ color: {p.GLOW}; font-size: {SMALL}px; font-weight: 600; }}
    #board {{ background: transparent; }}
    QListView#shelf {{ background: {p.WALNUT}; border-color: {p.DARK_WALNUT}; padding: 4px; }}
    QListView#shelf:focus {{ border-color: {p.BRASS}; }}

    #bar {{ background: {p.DARK_WALNUT}; border-bottom: 2px solid {p.DARK_BRASS}; }}
    #bar QPushButton {{ padding: 2px 12px; background: {p.WALNUT}; }}
    #bar QPushButton:disabled {{ color: {p.lighter(p.WALNUT, 0.3)}; background: transparent; }}
    #bar QComboBox {{ padding: 1px 26px 1px 8px; }}
    #counter {{ color: {p.BRASS}; font-weight: 600; }}
    QSlider {{ min-width: 170px; min-height: 24px; }}
    QSlider#timeline {{ min-height: 0; }}
    QSlider::groove {{ height: 6px; border-radius: 3px; background: {p.lighter(p.WALNUT, 0.2)}; }}
    QSlider::sub-page {{ border-radius: 3px; background: {p.BRASS}; }}
    QSlider::handle {{ width: 14px; margin: -6px 0; border-radius: 6px; background: {p.CREAM}; }}
    #paper QSlider::handle {{ background: {p.RED}; }}
    #paper QSlider::handle:focus {{ background: {p.INK}; }}
    QPushButton#round {{ background: {p.SLATE}; border-color: {p.CREAM}; border-radius: 12px;
        color: {p.CREAM}; padding: 0; }}
    QPushButton#round:hover, QPushButton#round:focus {{ background: {p.RED}; }}
    QFileDialog, QFileDialog QAbstractItemView, QFileDialog QHeaderView::section, QMessageBox, QMenu {{
        background: {p.CREAM}; }}
    QTextBrowser {{ background: transparent; border: none; }}
    #log {{ background: {p.CREAM}; border: 2px solid {p.DARK_BRASS}; border-top: none;
        padding: 6px; font-size: {SMALL}px; }}
    QScrollBar:vertical {{ background: transparent; width: 10px; }}
    #paper QScrollArea > QWidget > QScrollBar:vertical {{ width: 18px; margin-left: 8px; }}
    QScrollBar:horizontal {{ background: transparent; height: 10px; }}
    QScrollBar::handle {{ background: {p.OAK}; border-radius: 4px; }}
    QScrollBar::handle:vertical {{ min-height: 30px; }}
    QScrollBar::handle:horizontal {{ min-width: 30px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """
    sheet = re.sub(r"(?<=font-size: )\d+", lambda size: str(enlarged(int(size[0]))), sheet)
    return re.sub(r"(?<= )(\d+)px", lambda size: f"{max(1, round(int(size[1]) * zoom))}px", sheet)
