# shellcheck shell=bash
# The system packages that Mazerace needs. Source this file, then call `require_packages GROUP...`.

# GROUP, the package's name in Debian 12 and 13, and how to look for the same thing where there is no apt.
# Whatever has the probe "optional" is not insisted on there.
# The sanitize preset uses Clang, which instruments the code in about half of GCC's time.
MAZERACE_PACKAGES='
build        g++                 compiler:c++
build        cmake               command:cmake
build        ninja-build         command:ninja
build        ccache              optional
build        pkgconf             command:pkg-config
build        libasio-dev         header:asio.hpp
build        libprotobuf-dev     header:google/protobuf/message.h
build        protobuf-compiler   command:protoc
build        libspdlog-dev       header:spdlog/spdlog.h
build        libfmt-dev          header:fmt/core.h
build        libsodium-dev       pkg-config:libsodium
build        libicu-dev          pkg-config:icu-i18n
build        libcli11-dev        header:CLI/CLI.hpp
build        nlohmann-json3-dev  header:nlohmann/json.hpp
build        rapidjson-dev       pkg-config:RapidJSON
build        libexpected-dev     header:tl/expected.hpp
build        libpng-dev          pkg-config:libpng
build        libturbojpeg0-dev   pkg-config:libturbojpeg
build        libstb-dev          pkg-config:stb
build        libexpat1-dev       pkg-config:expat
build        libtomlplusplus-dev pkg-config:tomlplusplus
build        libsqlitecpp-dev    header:SQLiteCpp/SQLiteCpp.h
build        libsqlite3-dev      pkg-config:sqlite3
build        libpq-dev           pkg-config:libpq
build        libcpp-httplib-dev  header:httplib.h
build        libmicrohttpd-dev   pkg-config:libmicrohttpd
build        libcurl4-openssl-dev pkg-config:libcurl
build        libminiupnpc-dev    pkg-config:miniupnpc
build        libnatpmp-dev       header:natpmp.h
build        prometheus-cpp-dev  header:prometheus/registry.h
build        libzstd-dev         pkg-config:libzstd
build        libpugixml-dev      pkg-config:pugixml
build        zlib1g-dev          pkg-config:zlib
build        libraqm-dev         pkg-config:raqm
build        libfontconfig-dev   pkg-config:fontconfig
desktop      libsdl2-dev         pkg-config:sdl2
desktop      libsfml-dev         header:SFML/Graphics.hpp
desktop      libx11-dev          pkg-config:x11
desktop      fonts-vollkorn      font:Vollkorn
desktop      libgl1-mesa-dri     optional
desktop      libglx-mesa0        optional
test         catch2              header:catch2/catch.hpp,catch2/catch_test_macros.hpp
test         libbenchmark-dev    header:benchmark/benchmark.h
test         fonts-dejavu-core   font:DejaVuSans
test         fonts-lohit-deva    font::lang=hi
test         fonts-tlwg-loma-otf font::lang=th
test         fonts-wqy-microhei  font::lang=zh-cn
test         fonts-noto-color-emoji optional
test         python3             command:python3
test         python3-yaml        python:yaml
test         zstd                command:zstd
test         openssl             command:openssl
test         ca-certificates     optional
test         iproute2            optional
test         nftables            optional
test         miniupnpd-nftables  optional
test         desktop-file-utils  optional
test         xdg-utils           optional
test         libglib2.0-bin      optional
postgresql   postgresql          command:pg_config
window-test  xvfb                command:Xvfb
window-test  libgl1-mesa-dri     optional
window-test  libglx-mesa0        optional
window-test  xauth               command:xauth
window-test  openbox             command:openbox
window-test  xdotool             command:xdotool
window-test  x11-xkb-utils       command:setxkbmap
window-test  x11-utils           command:xdpyinfo
window-test  iproute2            optional
window-test  python3-pil         python:PIL
browser-test chromium            command:chromium
browser-test chromium-driver     command:chromedriver
browser-test python3-selenium    python:selenium
browser-test python3-pil         python:PIL
sanitize     clang-22            command:clang++-22
sanitize     libclang-rt-22-dev  optional
sanitize     lld-22              optional
lint         clang-format-19     command:clang-format-19
lint         clang-tidy-22       command:clang-tidy-22
lint         clang-tools-22      command:clang-scan-deps-22
lint         g++-mingw-w64-x86-64-posix command:x86_64-w64-mingw32-g++-posix
lint         shellcheck          command:shellcheck
lint         flake8              command:flake8
lint         mypy                command:mypy
lint         python3-pil         python:PIL
lint         python3-numpy       python:numpy
lint         python3-typeshed    optional
lint         git                 command:git
npm          npm                 command:npm
package      dpkg-dev            command:dpkg-shlibdeps
package      file                command:file
tree         debootstrap         command:debootstrap
buildah      buildah             command:buildah
manifests    python3-yaml        python:yaml
manifests    openssl             command:openssl
manifests    iproute2            command:ip
guest        qemu-system-x86     command:qemu-system-x86_64
guest        openssh-client      command:ssh
guest        e2fsprogs           command:mkfs.ext4
guest        iproute2            command:ip
guest        git                 command:git
libraries    build-essential     command:dpkg-source
libraries    cmake               command:cmake
libraries    ninja-build         command:ninja
libraries    ccache              command:ccache
libraries    pkgconf             command:pkg-config
libraries    meson               command:meson
libraries    autoconf            command:autoreconf
libraries    automake            command:automake
libraries    libtool             command:libtoolize
libraries    bison               command:bison
libraries    flex                command:flex
libraries    gperf               command:gperf
libraries    tcl                 command:tclsh
libraries    icu-devtools        command:icupkg
libraries    libvulkan-dev       header:vulkan/vulkan.h
libraries-windows g++-mingw-w64-x86-64-posix command:x86_64-w64-mingw32-g++-posix
libraries-linux libasound2-dev   pkg-config:alsa
libraries-linux libpulse-dev     pkg-config:libpulse
libraries-linux libgl-dev        pkg-config:gl
libraries-linux libudev-dev      pkg-config:libudev
libraries-linux libxcursor-dev   pkg-config:xcursor
libraries-linux libxrandr-dev    pkg-config:xrandr
download     python3             command:python3
download     protobuf-compiler   command:protoc
download     fonts-vollkorn      font:Vollkorn
download-windows nsis            command:makensis
download-windows zip             command:zip
wine         wine                command:wine
wine         wine64              optional
wine         iproute2            command:ip
xwayland     xwayland            command:Xwayland
xwayland     weston              command:weston
xwayland     x11-xserver-utils   command:xrandr
platforms    clang-19            command:clang++-19
platforms    g++-aarch64-linux-gnu command:aarch64-linux-gnu-g++
platforms    qemu-user           command:qemu-aarch64
'

# Installs what the groups lack. Where it cannot, it says what is missing and returns 1.
require_packages() {
    local -A probes=()
    local -a packages=() missing=()
    local wanted group package probe known
    for wanted in "$@"; do
        known=false
        while read -r group package probe; do
            [[ $group == "$wanted" ]] || continue
            known=true
            [[ -n ${probes[$package]:-} ]] || packages+=("$package")
            probes[$package]=$probe
        done <<<"$MAZERACE_PACKAGES"
        if ! $known; then
            echo "There is no package group named '$wanted'." >&2
            return 2
        fi
    done

    if has_command apt-get && has_command dpkg-query; then
        for package in "${packages[@]}"; do
            is_installed "$package" || missing+=("$package")
        done
        ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
        return
    fi

    for package in "${packages[@]}"; do
        probe=${probes[$package]}
        passes_probe "$probe" &>/dev/null || missing+=("${probe/:/ } (Debian's $package)")
    done
    if ((${#missing[@]} > 0)); then
        echo "This system has no apt. Install these with its own package manager, then try again:" >&2
        printf '  %s\n' "${missing[@]}" >&2
        return 1
    fi
}

has_command() {
    command -v "$1" >/dev/null
}

# dpkg also knows packages that were removed or never finished installing, so ask for the status.
is_installed() {
    [[ $(dpkg-query --show --showformat='<${db:Status-Status}>' "$1" 2>/dev/null) == *'<installed>'* ]]
}

install_packages() {
    local -a apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    if [[ $(id -u) != 0 ]]; then
        if ! has_command sudo; then
            echo "Some packages are missing, and there is no sudo. As root, run:" >&2
            echo "  apt-get update && apt-get install $*" >&2
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing missing packages: $*" >&2
    # One broken third-party source fails the update, yet need not stop the install.
    "${apt[@]}" update >&2 </dev/null || true
    if ! "${apt[@]}" install --yes --no-remove --no-install-recommends "$@" >&2 </dev/null; then
        echo "Could not install: $*" >&2
        return 1
    fi
}

passes_probe() {
    local name=${1#*:}
    case $1 in
    optional) true ;;
    command:*) has_command "$name" ;;
    compiler:*) has_command "${CXX:-$name}" ;;
    header:*) has_header "${name%,*}" || has_header "${name#*,}" ;;
    pkg-config:*) pkg-config --exists "$name" ;;
    python:*) python3 -c "import $name" ;;
    font:*) ! has_command fc-list || [[ -n $(fc-list "$name") ]] ;;
    *) false ;;
    esac
}

has_header() {
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -x c++ -
}
