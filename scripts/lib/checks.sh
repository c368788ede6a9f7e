# shellcheck shell=bash
# For scripts that try something step by step, and stop at the first step that fails.

# check CLAIM COMMAND... shows what the command printed only if it fails.
check() {
    local output
    if ! output=$("${@:2}" 2>&1); then
        printf '%s\nFAILED  %s\n' "$output" "$1" >&2
        exit 1
    fi
    echo "ok      $1"
}

# says PATTERN COMMAND... succeeds if the command does, and prints a line that matches.
says() {
    local output status=0
    output=$("${@:2}" 2>&1) || status=$?
    echo "$output"
    ((status == 0)) && grep -qE -- "$1" <<<"$output"
}

# never_says PATTERN COMMAND... succeeds if the command does, and prints no line that matches.
never_says() {
    local output
    output=$("${@:2}") && ! grep -E -- "$1" <<<"$output"
}

fails() {
    ! "$@"
}

# soon COMMAND... gives it a minute to succeed. On a slow machine, set SOON_SECONDS, and SOON_PAUSE between tries.
soon() {
    local -r deadline=$((SECONDS + ${SOON_SECONDS:-60}))
    while ((SECONDS < deadline)); do
        ! "$@" &>/dev/null || return 0
        sleep "${SOON_PAUSE:-0.2}"
    done
    "$@"
}

# ready_port FILE prints the UDP port from a server's first line.
ready_port() {
    sed -nE 's/^\{"event":"ready","port":([0-9]+).*/\1/p' "$1"
}

# shellcheck disable=SC2034 # For the scripts that source this file.
GRAPHICS_PACKAGES='^(libsfml|libx11|libxcb|libgl[0-9x]|libglvnd|libegl|libwayland|libopenal|libsdl|mesa)'
