# shellcheck shell=bash
# Clean Debian trees and packages of other releases, for the scripts that source this file after packages.sh.

require_root() {
    if [[ $(id -u) != 0 ]]; then
        echo "Run this as root: $1." >&2
        exit 1
    fi
}

# The one that this machine uses.
debian_mirror() {
    # shellcheck disable=SC2016 # The format is apt's.
    local -r ask=(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian')
    [[ -n $("${ask[@]}") ]] || apt-get -q update >&2 || true
    if ! "${ask[@]}" | sed -n 1p | grep .; then
        echo "This machine's apt sources name no Debian mirror." >&2
        return 1
    fi
}

# list_packages FOLDER deb|deb-src ARCHITECTURE RELEASE... gives apt_in lists of its own, and leaves the machine's alone.
list_packages() {
    local mirror release
    mirror=$(debian_mirror) || return
    mkdir -p "$1/lists/partial"
    for release in "${@:4}"; do
        echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main"
    done >"$1/sources.list"
    printf '%s "%s";\n' APT::Architecture "$3" APT::Architectures:: "$3" APT::Sandbox::User "$(id -un)" \
        Acquire::Languages none Dir::Etc::SourceList "$1/sources.list" Dir::Etc::SourceParts /dev/null \
        Dir::State::Lists "$1/lists" Dir::State::Status /dev/null Dir::Cache "$1" >"$1/apt.conf"
    apt_in "$1" update
}

apt_in() (
    cd "$1" && apt-get -qq --config-file apt.conf "${@:2}"
)

# unpack_packages FOLDER RELEASE ARCHITECTURE PACKAGE... is for packages that cannot be installed beside the machine's.
unpack_packages() {
    local package
    list_packages "$1" deb "$3" "$2" && apt_in "$1" download "${@:4}" || return
    for package in "$1"/*.deb; do
        dpkg-deb --extract "$package" "$1" || return
    done
}

# make_tree RELEASE FOLDER installs the least that is Debian, from the mirror that this machine uses.
make_tree() {
    local mirror log
    require_packages tree || return
    mirror=$(debian_mirror) || return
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
