# shellcheck shell=bash
# Clean Debian trees, for the scripts that source this file after packages.sh.

require_root() {
    if [[ $(id -u) != 0 ]]; then
        echo "Run this as root: $1." >&2
        exit 1
    fi
}

debian_mirror() {
    # shellcheck disable=SC2016 # The format is apt's.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# make_tree RELEASE FOLDER installs the least that is Debian, from the mirror that this machine uses.
make_tree() {
    local mirror log
    require_packages tree || return
    [[ -n $(debian_mirror) ]] || apt-get -q update >&2 || true
    mirror=$(debian_mirror)
    if [[ -z $mirror ]]; then
        echo "This machine's apt sources name no Debian mirror." >&2
        return 1
    fi
    echo "Making a clean tree of Debian $1." >&2
    # Every release is installed by the script of sid, which an older debootstrap has no newer name for.
    if ! log=$(debootstrap --variant=minbase "$1" "$2" "$mirror" /usr/share/debootstrap/scripts/sid 2>&1); then
        tail <<<"$log" >&2
        return 1
    fi
    rm -f "$2"/var/cache/apt/archives/*.deb

    # As in Debian's own images, a package that is installed there starts no service.
    printf '#!/bin/sh\nexit 101\n' >"$2/usr/sbin/policy-rc.d"
    chmod +x "$2/usr/sbin/policy-rc.d"
}

# in_tree FOLDER COMMAND... runs a command there. Its mounts and processes end with it.
in_tree() {
    unshare --mount --pid --fork --kill-child --mount-proc="$1/proc" \
        env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin chroot "$@"
}
