# shellcheck shell=bash disable=SC2154
# What scripts/try-docker gives its guest in place of a compiler, a registry and a Git host. Source this after guest.sh.

# compile FOLDER leaves the server's package in FOLDER/cmake, where .dockerignore lets it through. It does what the
# Dockerfile's first stage does, with the same paths and locale, to share the compiler cache of scripts/image.
compile() {
    local -r tree=$cache/compiler
    local sum
    sum=$(cd "$1" && find . -type f ! -path './.*' ! -path './docker/*' ! -path './scripts/*' -exec sha256sum {} + |
        sort | sha256sum)
    local -r kept=$cache/packages/${sum:0:16}
    if [[ ! -d $kept ]]; then
        cached_tree compiler trixie g++
        rm -rf "$tree/src"
        cp -a "$1" "$tree/src"
        mkdir -p build/image-ccache "$cache/packages"
        export -f in_tree
        # shellcheck disable=SC2016 # For the inner shells.
        check "the ${1##*/} server compiles" unshare --mount bash -c \
            'mount --bind build/image-ccache "$1/mnt" && in_tree "$@"' - "$tree" \
            env -C /src -u LANG CCACHE_DIR=/mnt bash -c \
            'source scripts/lib/packages.sh && require_packages build package &&
             source scripts/lib/build.sh && build_preset headless package'
        mv "$tree/src/build/headless/packages" "$kept"
    fi
    cp "$kept"/mazerace-server_*.deb "$1/cmake"
}

# commit_sources FOLDER adds them to $scratch/upstream, with a build that only hands over the package compiled here.
commit_sources() {
    compile "$1"
    echo 'require_packages() { :; }' >"$1/scripts/lib/packages.sh"
    echo 'build_preset() { install -D -t build/headless/packages cmake/*.deb; }' >"$1/scripts/lib/build.sh"
    local -ra git=(git -C "$1" --git-dir "$scratch/upstream" --work-tree .)
    "${git[@]}" add --all
    "${git[@]}" -c user.name=Trial -c user.email=trial@localhost commit --quiet --no-gpg-sign --message "${1##*/}"
}

# make_upstream COMMIT makes the repository $scratch/upstream, of two commits: that one, and then the working tree.
make_upstream() {
    local -ra wanted=(. ':!docs' ':!tests' ':!*.md')
    git init --quiet --bare --initial-branch main "$scratch/upstream"
    mkdir "$scratch/released" "$scratch/current"
    git archive "$1" "${wanted[@]}" | tar -C "$scratch/released" -x
    git ls-files -z --cached --others --exclude-standard "${wanted[@]}" |
        tar -c --null --ignore-failed-read -T - | tar -C "$scratch/current" -x
    commit_sources "$scratch/released"
    commit_sources "$scratch/current"
}

# make_base_image makes $cache/base.tar: Debian 13 with all that the two packages ask for, and with the stand-ins' programs.
make_base_image() {
    local package
    local -a packages
    # shellcheck disable=SC2016 # The format is dpkg's.
    mapfile -t packages < <(for package in "$scratch"/*/cmake/*.deb; do
        dpkg-deb --show --showformat '${Depends}, ${Recommends}\n' "$package"
    done | tr , '\n' | awk 'NF { print $1 }' | sort -u)
    cached_tree base trixie "${packages[@]}" postgresql caddy wget
    [[ ! -f $cache/base.tar ]] || return 0
    : >"$cache/base/etc/apt/sources.list"
    # Without what is large and unused, as an emulated machine is slow to unpack it.
    tar -C "$cache/base" -cf "$cache/base.partial" --exclude={'libLLVM*','libz3*',bitcode,'*.bin'} \
        --exclude=./usr/share/{doc,i18n,locale,man}/'*' --exclude=./var/lib/{apt/lists,postgresql}/'*' .
    mv "$cache/base.partial" "$cache/base.tar"
}
