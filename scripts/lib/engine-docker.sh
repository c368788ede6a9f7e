# shellcheck shell=bash disable=SC2154
# scripts/image on a Docker engine. That script lists these functions, and sets the variables.

build_image() {
    docker build --file docker/Dockerfile --tag "$image" ${BASE:+--build-arg "BASE=$BASE"} .
}

create_container() {
    docker create --name "$container" --user "$user" --read-only --cap-drop ALL --network none \
        --volume "$container:/data" "$image" "$@" >/dev/null
}

run_server() {
    docker start --attach "$container"
}

inside() {
    docker exec "$container" "$@"
}

health_check() {
    [[ $(docker inspect --format '{{.State.Health.Status}}' "$container") == healthy ]]
}

terminate_server() {
    docker kill --signal TERM "$container" >/dev/null
}

remove_container() {
    docker rm --force "$container"
    docker volume rm "$container"
}
