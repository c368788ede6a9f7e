# shellcheck shell=bash disable=SC2154,SC2016
# scripts/image with no engine and no registry. That script lists these functions, and sets the variables.
# buildah only chroots: the container shares this machine's network and processes.

require_root "no Docker engine answers, and buildah needs it"
require_packages buildah
export BUILDAH_ISOLATION=chroot

make_base() {
    local empty
    make_tree trixie "$scratch/base"
    empty=$(buildah from scratch)
    buildah add --quiet "$empty" "$scratch/base" /
    buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin "$empty"
    buildah commit --quiet --rm --format docker "$empty" "$1"
}

build_image() {
    local -r base=${BASE:-localhost/mazerace-base}
    [[ -n ${BASE:-} ]] || buildah inspect --type image "$base" &>/dev/null || make_base "$base"
    mkdir -p build/image-ccache
    buildah bud --format docker --pull-never --build-arg "BASE=$base" --volume "$PWD/build/image-ccache:/mnt" \
        --file docker/Dockerfile --tag "$image" .
}

# image_words FIELD prints a list from the image's configuration, a word to a line.
image_words() {
    buildah inspect --type image --format "{{range .Docker.Config.$1}}{{println .}}{{end}}" "$image" | sed '/^$/d'
}

create_container() {
    buildah from --quiet --pull-never --name "$container" "$image" >/dev/null
    root=$(buildah mount "$container")
    mapfile -t server_command < <(image_words Entrypoint)
    server_command+=("$@")
}

run_server() {
    inside sh -c 'echo $$ >/data/pid && exec "$@"' - "${server_command[@]}"
}

# buildah cannot run on a read-only root, so this shuts the folders where a user who is not root could write.
inside() {
    buildah run --user "$user" --cap-drop ALL --volume "$root/tmp:/tmp:ro" --volume "$root/var:/var:ro" \
        --volume "$root/run/lock:/run/lock:ro" "$container" -- "$@" </dev/null
}

health_check() {
    local -a words
    mapfile -t words < <(image_words Healthcheck.Test)
    [[ ${words[0]} == CMD ]] && inside "${words[@]:1}"
}

terminate_server() {
    inside sh -c 'read -r pid </data/pid && kill "$pid"'
}

remove_container() {
    [[ -z $(jobs -pr) ]] || terminate_server
    wait
    buildah rm "$container"
}
