# Sourced by the other scripts: makes a virtual environment and fills it, once.

# Usage: prepare DIRECTORY. It leaves that environment's interpreter in $python.
prepare() {
    local base
    venv=$1
    find_interpreter && return
    for base in python3 python python3.{15,14,13,12,11} ""; do
        "$base" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
    done
    if [ -z "$base" ]; then
        echo "Python 3.11 or newer is needed, and none was found on the PATH." >&2
        exit 1
    fi
    "$base" -m venv --clear "$venv" || { rm -rf "$venv"; exit 1; }
    find_interpreter
}

# Usage: install_project [EXTRAS]. What has succeeded is not repeated until pyproject.toml changes.
install_project() {
    local target=.${1:+[$1]} stamp=$venv/installed-${1:-bot} version
    version="$PWD $(cksum < pyproject.toml)"
    [ "$(cat "$stamp" 2>/dev/null)" != "$version" ] || return 0
    echo "Installing $target into $venv. This takes a minute, the first time." >&2
    "$python" -m pip install --quiet --editable "$target" >&2 && echo "$version" > "$stamp"
}

find_interpreter() {
    for python in "$PWD/$venv/bin/python" "$PWD/$venv/Scripts/python.exe"; do
        [ -x "$python" ] && return 0
    done
    return 1
}
