"""PyInstaller's recipe. make.py runs it where Tablée's wheel is installed, with icon.png in the working folder."""

import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from tablee import __version__
from tablee.files import FONT_FILES
from tablee.ui.app.application import DESKTOP_ID

PACKAGE = Path(find_spec("tablee").origin).parent
FILE_TYPE = f"{DESKTOP_ID}.game"
LOCALES = ("root", "en", "en_US", "en_US_POSIX", "fr")
# Qt plugins that would bring GTK, OpenGL or Qt's network along, for a program that uses none of them.
UNUSED_PLUGINS = ("libqgtk3", "egldeviceintegrations", "libqeglfs", "libqvnc", "libqtuiotouch", "libqpdf")
UNUSED_PLUGINS += ("qtuiotouch", "qpdf", "opengl32sw", "Qt6Network", "Qt6Pdf", "Qt6OpenGL.dll", "qdirect2d")
UNUSED_IN_PILLOW = ("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt")


def is_needed(name):
    path = Path(name)
    if path.parent.name == "locale-data" and path.suffix == ".dat":
        return path.stem in LOCALES
    return path.stem == "qtbase_fr" if path.suffix == ".qm" else not any(part in name for part in UNUSED_PLUGINS)


def without_orphans(entries):
    """Drops the Linux libraries that nothing left is linked to. ALSA goes too, since only the system's own will do."""

    def is_library(name):
        return name.startswith(("lib", "PySide6/Qt/lib/")) and not name.startswith("libpython")

    users = [source for name, source, kind in entries if kind in ("BINARY", "EXTENSION") and not is_library(name)]
    linked = {Path(name).name for source in users for name, _path in get_imports(source)}
    return [entry for entry in entries if not is_library(entry[0]) or Path(entry[0]).name in linked]


def program(name, console):
    return EXE(
        archive,
        analysis.scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        icon=None if sys.platform == "linux" else str(Path("icon.png").resolve()),
    )


analysis = Analysis(
    [str(Path(SPECPATH, "launch.py"))],
    # Games and commands are imported by name, and a compiled module's imports cannot be seen.
    hiddenimports=[
        *collect_submodules("tablee", lambda name: not name.startswith("tablee.bench")),
        *(f"tablee.{path.name.partition('.')[0]}" for path in PACKAGE.glob("*__mypyc.*")),
        *(path.name.partition(".")[0] for path in PACKAGE.parent.glob("*__mypyc.*")),  # other libraries'
        *collect_submodules("openskill"),
        *collect_submodules("charset_normalizer", lambda name: ".cli" not in name and "__main__" not in name),
        *FONT_FILES,
        "_cffi_backend",
    ],
    datas=[
        *collect_data_files("tablee.resources"),
        *(
            found
            for package, names in FONT_FILES.items()
            for found in collect_data_files(package, includes=[f"files/{name}.ttf" for name in names])
        ),
    ],
    excludes=["tkinter", "setuptools", "PySide6.QtNetwork", "numpy", "readline", *UNUSED_IN_PILLOW],
)
archive = PYZ(analysis.pure)
programs = [program("tablee", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("tableew", console=False))  # for a shortcut, like pythonw
contents = [entry for entry in (*analysis.binaries, *analysis.datas) if is_needed(entry[0])]
if sys.platform == "linux":
    contents = without_orphans(contents)
folder = COLLECT(*programs, contents, name="tablee")
Path("bundled.txt").write_text("\n".join(source for _name, source, kind in contents if kind in ("BINARY", "EXTENSION")), "utf-8")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Tablée.app",
        icon=str(Path("icon.png").resolve()),
        bundle_identifier=DESKTOP_ID,
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "CFBundleLocalizations": ["en", "fr"],  # or macOS would tell Qt of English alone
            "NSLocalNetworkUsageDescription": (
                "So that friends on the same Wi-Fi can sit at your table. "
                "Pour que vos amis, sur le même Wi-Fi, s’assoient à votre table."
            ),
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "Tablée saved game", "CFBundleTypeRole": "Viewer", "LSItemContentTypes": [FILE_TYPE]}
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": FILE_TYPE,
                    "UTTypeDescription": "Tablée saved game",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["tablee"]},
                }
            ],
        },
    )
