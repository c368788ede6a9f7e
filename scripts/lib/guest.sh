# shellcheck shell=bash disable=SC2154
# A Debian machine with Docker, emulated by qemu, that reaches no network. Source this after tree.sh and checks.sh.
# The caller sets $cache, a folder that outlasts the run, and $scratch, one that does not.

guest_pid=''

# cached_tree NAME RELEASE PACKAGE... makes $cache/NAME, unless it is there with just those packages.
cached_tree() {
    local -r tree=$cache/$1 clean=$cache/clean-$2
    [[ ! -f $tree.packages || $(<"$tree.packages") != "${*:2}" ]] || return 0
    if [[ ! -d $clean ]]; then
        rm -rf --one-file-system "$clean.partial"
        make_tree "$2" "$clean.partial"
        mv "$clean.partial" "$clean"
    fi
    rm -rf --one-file-system "$tree" "$tree".*
    cp -a "$clean" "$tree"
    # shellcheck disable=SC2016 # For the shell in the tree.
    check "the tree '$1' gets its packages" in_tree "$tree" env DEBIAN_FRONTEND=noninteractive sh -c \
        'apt-get update && apt-get install --yes --no-install-recommends "$@" && apt-get clean' - "${@:3}"
    echo "${*:2}" >"$tree.packages"
}

make_guest_disk() {
    local -r tree=$1
    ssh-keygen -q -t ed25519 -N '' -f "$tree.key" <<<y >/dev/null
    install -D -m 600 "$tree.key.pub" "$tree/root/.ssh/authorized_keys"
    echo guest >"$tree/etc/hostname"
    echo '127.0.0.1 localhost guest' >"$tree/etc/hosts"
    : >"$tree/etc/resolv.conf"
    # The address that qemu forwards to. There is no default route.
    printf '[Match]\nName=en*\n[Network]\nAddress=10.0.2.15/24\nIPv6AcceptRA=no\n' \
        >"$tree/etc/systemd/network/qemu.network"
    in_tree "$tree" systemctl --quiet enable systemd-networkd
    in_tree "$tree" systemctl --quiet mask systemd-networkd-wait-online timers.target getty.target
    mkfs.ext4 -q -F -d "$tree" "$tree.partial" 8G >/dev/null
    mv "$tree.partial" "$tree.disk"
}

# boot_guest RELEASE FILE PACKAGE... starts a fresh one, which has that file as /dev/vdb.
boot_guest() {
    local -r tree=$cache/guest-$1
    cached_tree "guest-$1" "$1" linux-image-cloud-amd64 initramfs-tools systemd-sysv udev kmod dbus openssh-server \
        iproute2 iptables apparmor docker.io "${@:3}"
    [[ -f $tree.disk ]] || make_guest_disk "$tree"
    guest_key=$tree.key
    # In a network of its own, so that its port is free and nobody else's to reach. It has one core, as two wait
    # for each other on a busy machine. With norandmaps, qemu need not translate a program each time that it runs.
    TMPDIR=$scratch unshare --net sh -c 'ip link set lo up && exec "$@"' - \
        qemu-system-x86_64 -accel tcg -m 3072 -nodefaults -display none \
        -serial "file:$scratch/console" -kernel "$tree/vmlinuz" -initrd "$tree/initrd.img" \
        -append 'root=/dev/vda rw console=ttyS0 quiet mitigations=off norandmaps systemd.default_timeout_start_sec=900' \
        -drive "file=$tree.disk,format=raw,if=virtio,snapshot=on" -drive "file=$2,format=raw,if=virtio,readonly=on" \
        -device virtio-rng-pci -nic user,model=virtio-net-pci,restrict=on,hostfwd=tcp:127.0.0.1:2222-:22 &
    guest_pid=$!
    check "Debian $1 boots, and Docker answers" await_guest docker info
}

# in_guest COMMAND... runs it there, as root. The words are joined, and read by its shell.
in_guest() {
    # Until qemu has its own network, that port is this machine's.
    [[ $(cat "/proc/$guest_pid/comm") == qemu* ]] && nsenter --net --target "$guest_pid" \
        ssh -F none -i "$guest_key" -o BatchMode=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null \
        -o LogLevel=error -o ConnectTimeout=30 -o ServerAliveInterval=60 -p 2222 root@127.0.0.1 "$@"
}

await_guest() {
    local -r deadline=$((SECONDS + 900))
    until in_guest "$@" </dev/null; do
        if ((SECONDS > deadline)) || [[ ! -d /proc/$guest_pid ]]; then
            tail -n 30 "$scratch/console"
            return 1
        fi
        sleep 5
    done
}

reboot_guest() {
    in_guest 'touch /run/old-boot && systemctl reboot' || (($? == 255)) # The connection may go first.
    check "the machine reboots" await_guest 'test ! -e /run/old-boot && docker info'
}

stop_guest() {
    [[ -n $guest_pid ]] || return 0
    kill -KILL "$guest_pid" 2>/dev/null || true
    wait "$guest_pid" 2>/dev/null || true
    guest_pid=''
}
