# shellcheck shell=bash
# Building, for the scripts that source this file. They may be started from any folder.

MAZERACE_ROOT=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd -P)

project_version() {
    tr -dc 0-9. <"$MAZERACE_ROOT/version.txt"
}

# One compiler for each core, but no more than fit in memory. CMAKE_BUILD_PARALLEL_LEVEL overrides it.
build_jobs() {
    local -r kib_per_job=$((1536 * 1024))
    local jobs free_kib limit_bytes
    jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
    free_kib=$(awk '/^MemAvailable:/ { print $2 }' /proc/meminfo 2>/dev/null || true)
    free_kib=${free_kib:-$((jobs * kib_per_job))}

    # Inside a container, /proc/meminfo describes the host.
    limit_bytes=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
    if [[ $limit_bytes =~ ^[0-9]+$ ]] && ((limit_bytes / 1024 < free_kib)); then
        free_kib=$((limit_bytes / 1024))
    fi
    if ((free_kib / kib_per_job < jobs)); then
        jobs=$((free_kib / kib_per_job))
    fi
    echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((jobs > 0 ? jobs : 1))}"
}

# CTest's parallel level: MAZERACE_SLOTS_PER_CORE of tests/CMakeLists.txt for each core.
# CTEST_PARALLEL_LEVEL overrides it.
test_slots() {
    echo "${CTEST_PARALLEL_LEVEL:-$((6 * $(build_jobs)))}"
}

# build_preset PRESET [TARGET...] configures build/PRESET, then builds the targets, or everything.
# There are no precompiled headers: they would save only 2 to 10% of a file's time, which goes on templates.
build_preset() (
    local -r preset=$1
    shift
    cd "$MAZERACE_ROOT" &&
        cmake --preset "$preset" --log-level=WARNING &&
        cmake --build --preset "$preset" --parallel "$(build_jobs)" ${1:+--target} "$@"
)
