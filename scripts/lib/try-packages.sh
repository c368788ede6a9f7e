# shellcheck shell=bash
# The life of the packages, from install to purge. scripts/packages runs this in a throwaway tree, and nowhere else.
set -euo pipefail
cd /trial
# shellcheck source=scripts/lib/checks.sh
source checks.sh

data=/var/lib/mazerace
settings=/etc/mazerace/server.toml
unit=/usr/lib/systemd/system/mazerace-server.service
enabled=/etc/systemd/system/multi-user.target.wants/mazerace-server.service

apt() {
    DEBIAN_FRONTEND=noninteractive apt-get --yes --no-install-recommends "$@"
}

# No systemd runs in a chroot, so this runs the unit's command as the unit's user.
start_server() {
    local -a command
    read -ra command < <(sed -n 's/^ExecStart=//p' $unit)
    setpriv --reuid mazerace --regid mazerace --clear-groups "${command[@]}" \
        --bind 127.0.0.1 --port 0 --http-port 0 --floors 1 --maze-size 5 --seed trial >server.out 2>server.log &
    server=$!
    check "the unit's command starts a server" soon says '"ready"' cat server.out server.log
    address=127.0.0.1:$(ready_port server.out)
}

try_server() {
    check "the server installs" apt install ./mazerace-server_*.deb
    check "it needs no graphics" never_says "$GRAPHICS_PACKAGES" dpkg-query --show
    check "its unit is enabled" test -L $enabled
    check "other users cannot read its settings" says 'Permission denied' fails setpriv --reuid nobody cat $settings
    check "the tool draws a maze" says '^#+$' mazerace-tool maze --seed trial
    start_server
    check "bots race" says '"floors_finished":1' \
        mazerace-bot --connect "$address" --count 4 --skill expert --matches 1 --duration 120 --json
    check "mazerace-admin finds the server" mazerace-admin status
    check "its settings can be checked beside it" mazerace-admin check-config
}

try_client() {
    check "the client installs" apt install ./mazerace_*.deb
    check "a display and the validators install" apt install xvfb xauth desktop-file-utils systemd
    check "the desktop entry is valid" never_says . desktop-file-validate /usr/share/applications/mazerace.desktop
    check "it is what opens links" grep -qx 'x-scheme-handler/mazerace=mazerace.desktop;' \
        /usr/share/applications/mimeinfo.cache
    check "the unit is valid" systemd-analyze verify --recursive-errors=no $unit

    ALSOFT_DRIVERS=null xvfb-run --auto-servernum mazerace --no-lan --json --connect "$address" --ready \
        >client.out 2>&1 &
    check "the client finds its assets, and races" soon says '"phase":"racing"' tail -n 20 client.out
}

try_upgrade_and_removal() {
    kill "$server"
    wait "$server"
    check "the result was stored" grep -rq 'Bot 4' $data
    check "a backup is made" mazerace-admin full-backup /trial/backup
    check "a mistyped one is refused" says 'Nothing was changed' fails mazerace-admin restore /trial/bakcup
    check "the right one is restored" mazerace-admin restore /trial/backup
    check "the service owns what was restored" never_says . find $data ! -user mazerace
    sha256sum $data/{mazerace.db,server.key} >data.sums
    echo '# Edited' >>$settings

    check "the server installs over itself" dpkg --install ./mazerace-server_*.deb
    check "both packages are removed" apt remove mazerace mazerace-server
    check "edited settings outlast both" grep -q '^# Edited' $settings
    check "purging says that results are kept" says "still in $data" apt purge mazerace-server
    check "they are" sha256sum --check data.sums
    check "nothing else is left" never_says . find /etc /usr -name '*mazerace*'
}

try_server
try_client
try_upgrade_and_removal
