# Sourced by the other scripts: makes a virtual environment and fills it, once.
# Usage: prepare DIRECTORY EXTRAS. It leaves that environment's interpreter in $python.

prepare() {
    local venv=$1 extras=$2 base stamp
    if [ ! -d "$venv" ] || ! find_interpreter "$venv"; then
        for base in python3 python python3.14 python3.13 python3.12 python3.11 ""; do
            "$base" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
        done
        if [ -z "$base" ]; then
            echo "Python 3.11 or newer is needed, and none was found on the PATH." >&2
            exit 1
        fi
        "$base" -m venv --clear "$venv" || { rm -rf "$venv"; exit 1; }
        find_interpreter "$venv"
    fi
    stamp="$extras $PWD $(cksum < pyproject.toml)"
    if [ "$(cat "$venv/installed" 2>/dev/null)" != "$stamp" ]; then
        echo "Installing into $venv. This takes a minute, the first time." >&2
        "$python" -m pip install --quiet --editable ".[$extras]" >&2
        echo "$stamp" > "$venv/installed"
    fi
}

find_interpreter() {
    for python in "$PWD/$1/bin/python" "$PWD/$1/Scripts/python.exe"; do
        [ -x "$python" ] && return 0
    done
    return 1
}
