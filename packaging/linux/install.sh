#!/bin/sh
# Puts this folder's Tablée in your desktop's menu, and has it open saved games. Run it again if the folder moves.
# With --remove, undoes that. Your games and settings are left alone.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}

case ${1-} in
"")
    mkdir -p "$data"
    cp -R "$here/share/." "$data"
    # The desktop entry's quoting, then its string escapes, then sed's.
    quoted=$(printf %s "$here/tablee" | sed 's/["`$\]/\\&/g; s/\\/\\\\/g; s/%/%%/g; s/[\&|]/\\&/g')
    entry=applications/org.tablee.Tablee.desktop
    sed "s|^Exec=tablee|Exec=\"$quoted\"|" "$here/share/$entry" >"$data/$entry"
    echo "Tablée is in your menu."
    ;;
--remove)
    (cd "$here/share" && find . -type f) | while read -r file; do rm -f "$data/$file"; done
    echo "Tablée is out of your menu."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime" 2>/dev/null || true; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database -q "$data/applications" || true; fi
