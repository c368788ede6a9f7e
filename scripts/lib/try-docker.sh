# shellcheck shell=bash
# One step of the hosting guide, named by the argument. scripts/try-docker runs this in its guest, and nowhere else.
set -euo pipefail
# shellcheck source=scripts/lib/checks.sh
source /trial/lib/checks.sh
SOON_SECONDS=300 SOON_PAUSE=3

clone=/root/mazerace
host4=192.0.2.1 players4=192.0.2.2 host6=2001:db8:1::1 players6=2001:db8:1::2

# The bots of the present image, on a link of their own to this machine, so that they come in by the published ports.
connect_players() {
    local pid
    docker rm --force players &>/dev/null
    ip link delete outside 2>/dev/null || true
    docker run --detach --name players --network none --no-healthcheck --entrypoint sleep mazerace infinity >/dev/null
    pid=$(docker inspect --format '{{.State.Pid}}' players)
    ip link add outside up type veth peer name eth0 netns "$pid"
    ip address add $host4/24 dev outside
    ip address add $host6/64 dev outside nodad
    nsenter --net --target "$pid" sh -ec "ip link set eth0 up; ip address add $players4/24 dev eth0
        echo 0 >/proc/sys/net/ipv6/conf/eth0/disable_ipv6; ip address add $players6/64 dev eth0 nodad"
}

# bot NAME SERVER FLAG... is the same player whenever it has the same name.
bot() {
    docker exec players mazerace-bot --name "$1" --identity "/data/$1.key" --connect "$2" --json --timeout 240 "${@:3}"
}

# race NAME SERVER
race() {
    check "$1 races at $2" bot "$@" --skill expert --must-finish
}

# admin CONTAINER COMMAND...
admin() {
    docker exec "$1" mazerace-server admin "${@:2}"
}

# api HTTP_PORT ROUTE FILTER
api() {
    curl --silent --show-error --fail --max-time 30 "http://127.0.0.1:$1/api/v1/$2" | jq --exit-status --raw-output "$3"
}

# has_result HTTP_PORT NAME
has_result() {
    api "$1" matches "any(.matches[]; .ending == \"finished\" and any(.players[]; .name == \"$2\"))"
}

has_no_result() {
    says '^false$' fails has_result "$@"
}

healthy() {
    says '^healthy$' docker inspect --format '{{.State.Health.Status}}' "$1"
}

key_of() {
    docker exec "$1" sha256sum /data/server.key
}

started_at() {
    docker inspect --format '{{.State.StartedAt}} {{.State.Status}}' "$1"
}

short_matches() {
    cp mazerace.toml settings/server.toml
    sed -i -E 's/^#name = .*/name = "Trial"/; s/^#(floors) = .*/\1 = 1/; s/^#(maze_size) = .*/\1 = 5/
        s/^#(time_limit) = .*/\1 = 60/; s/^#(bots) = .*/\1 = 0/' settings/server.toml
}

# slow_health_checks SERVICE... for an emulated machine, where one can take ten seconds.
slow_health_checks() {
    echo services: >compose.override.yaml
    printf '  %s: { healthcheck: { start_interval: 10s, start_period: 10m, interval: 10m, timeout: 2m } }\n' "$@" \
        >>compose.override.yaml
}

install_sources() {
    check "a base image is loaded" docker import --change "ENV PATH=$PATH" - debian:13-slim </dev/vdb
    git clone --quiet /trial/upstream $clone
    cd $clone/docker
    docker version --format 'This is Docker {{.Server.Version}}.'
}

step_start() {
    install_sources
    docker compose version
    slow_health_checks server
    check "Compose builds the image and starts the server" docker compose up -d
    check "it becomes healthy" soon healthy mazerace
    check "nothing else runs" says '^mazerace$' bash -c "docker ps --format '{{.Names}}' | paste -s"
    short_matches
    check "./restart takes a new file of settings" ./restart
    check "the status page shows them" soon api 7461 status '.name == "Trial"'
    sed -i 's/^name = .*/name = "Edited"/' settings/server.toml
    check "an edit is reloaded" admin mazerace reload
    check "the page shows that too" api 7461 status '.name == "Edited"'
    connect_players
    check "but not to other machines" says 'refused' fails docker exec players bash -c ": </dev/tcp/$host4/7461"
}

step_race() {
    race Four $host4
    check "the server saw that player's address" says "\"$players4\"" admin mazerace whois Four --json
    race Relayed "[$host6]:7460"
    check "Docker 26 hides an IPv6 address at first" never_says "${players6%::*}" admin mazerace whois Relayed --json
    echo '{"experimental": true, "ip6tables": true}' >/etc/docker/daemon.json
    check "Docker restarts with ip6tables" systemctl restart docker
    check "the server comes back" soon healthy mazerace
    connect_players
    race Six "[$host6]:7460"
    check "the server saw that player's /64" says "\"${players6%::*}::/64\"" admin mazerace whois Six --json
    for name in Four Six; do
        check "$name's result is stored" soon has_result 7461 $name
    done
}

# published ROUTE CURL_FLAG... asks Caddy, which signs for localhost itself.
published() {
    curl --silent --show-error --cacert ~/caddy.crt --max-time 30 "https://localhost/$1" "${@:2}"
}

step_public() {
    local -ra compose=(docker compose --profile public)
    check "a stand-in for Caddy's image is built" docker build --file /trial/lib/caddy-stand-in.Dockerfile \
        --tag "$("${compose[@]}" config --format json | jq -r .services.caddy.image)" /trial/lib
    check "without a domain, Caddy says what it lacks" says MAZERACE_DOMAIN fails "${compose[@]}" run --rm caddy
    echo MAZERACE_DOMAIN=localhost >.env
    check "and without public_url" says 'set public_url' fails "${compose[@]}" run --rm caddy
    sed -i 's|^#public_url = .*|public_url = "https://localhost/"|' settings/server.toml
    check "./restart takes that" ./restart
    check "Caddy starts" "${compose[@]}" up -d
    check "it makes a certificate" soon "${compose[@]}" cp caddy:/data/caddy/pki/authorities/local/root.crt ~/caddy.crt
    check "the front page has TLS, and invites to its domain" soon says 'mazerace://localhost:7460/' published ''
    check "the metrics are hidden" says '^404$' published metrics --write-out '%{http_code}'
    check "the viewer has its art" published viewer/art/racers.png --fail --output /dev/null
    race Watched $host4
    check "the result is stored" soon has_result 7461 Watched
    check "its page has a picture for previews" says 'og:image" content="https://localhost/' \
        published "matches/$(api 7461 matches '.matches[0].id')"
    check "Caddy is removed" "${compose[@]}" down caddy
}

step_backup() {
    race Before $host4
    check "the result is stored" soon has_result 7461 Before
    check "a backup is made" ./backup ~/mazerace.backup
    check "it is private" says '^600$' stat --format %a ~/mazerace.backup
    check "it is not overwritten" says 'already exists' fails ./backup ~/mazerace.backup
}

step_restore() {
    local key started
    [[ -f ~/mazerace.backup ]] || step_backup
    key=$(key_of mazerace) started=$(started_at mazerace)
    race After $host4
    check "the result is stored" soon has_result 7461 After

    head -c 5000 ~/mazerace.backup >~/cut.backup
    check "a backup that was cut short is refused" fails ./restore ~/cut.backup
    check "the server ran on" says "$started" started_at mazerace
    check "the whole one is restored" ./restore ~/mazerace.backup
    check "the earlier result is there" soon has_result 7461 Before
    check "the later one is not" has_no_result 7461 After

    check "the data is deleted" docker compose down --volumes
    check "the backup is restored where there is nothing" ./restore ~/mazerace.backup
    check "the result is back" soon has_result 7461 Before
    check "so is the key" says "$key" key_of mazerace
}

step_upgrade() {
    local key racer
    check "the server is removed" docker compose down --volumes
    rm settings/server.toml
    git reset --quiet --hard HEAD~
    # A match that lasts its whole time, and settings where a host of that release has them.
    sed -i -E 's/^#name = .*/name = "Old"/; s/^#(floors) = .*/\1 = 1/; s/^#(maze_size) = .*/\1 = 100/
        s/^#(time_limit) = .*/\1 = 90/' mazerace.toml
    check "the released server is built and started" docker compose up -d --build
    check "it becomes healthy" soon healthy mazerace
    key=$(key_of mazerace)
    connect_players

    check "the new sources are pulled" git -c user.name=Host -c user.email=host@localhost pull --autostash
    check "the new image is built" docker compose build # With --pull, it would need a registry.
    docker exec players mazerace-bot --name Racing --connect $host4 --skill wander --matches 1 &>/dev/null &
    racer=$!
    check "a match is under way" soon api 7461 status 'any(.rooms[]; .state == "running")'
    check "./restart waits for it" says 'with 1 match still running' ./restart
    wait $racer || true
    check "the new server becomes healthy" soon healthy mazerace
    check "it runs the new image" says "$(docker image inspect --format '{{.Id}}' mazerace)" \
        docker inspect --format '{{.Image}}' mazerace
    check "the match was played out and stored" has_result 7461 Racing
    check "the key is the same" says "$key" key_of mazerace
    check "so are the settings" api 7461 status '.name == "Old"'
    check "the old database is kept" says '^mazerace.db.version-' docker exec mazerace ls

    git checkout --quiet mazerace.toml
    short_matches
    check "./restart takes new settings" ./restart
    connect_players
    race Upgraded $host4
}

step_fleet() {
    local key started
    local -ra fleet=(fleet-1 fleet-2)
    slow_health_checks server database "${fleet[@]}"
    check "a stand-in for PostgreSQL's image is built" docker build --file /trial/lib/postgres-stand-in.Dockerfile \
        --tag "$(docker compose --profile fleet config --format json | jq -r .services.database.image)" /trial/lib
    check "without a password, the fleet says what it lacks" says 'secrets/database-password' \
        fails docker compose up -d "${fleet[@]}"
    mkdir -m 700 secrets && head -c 24 /dev/urandom | base64 >secrets/database-password && chmod 644 secrets/*
    check "Git ignores the password" git check-ignore secrets/database-password

    race Single $host4
    check "the result is stored" soon has_result 7461 Single
    check "the single server stops" docker compose stop server
    check "its results are copied" docker compose run --rm -v mazerace_data:/old fleet-1 copy-database --data-dir /old
    check "it then refuses to start" says 'remove uses-postgresql' fails docker compose run --rm server
    check "that mark is removed" docker compose run --rm --entrypoint rm server uses-postgresql
    check "the fleet starts, and the single server beside it" docker compose --profile fleet up -d
    for name in mazerace mazerace-fleet-{1,2}; do
        check "$name becomes healthy" soon healthy "$name"
    done
    check "the database has no published port" never_says . docker port mazerace-database-1
    check "no container shows the password" never_says "$(tr + . <secrets/database-password)" \
        sh -c 'docker ps --quiet | xargs docker inspect && docker compose --profile fleet logs'

    race One $host4:7470
    race Two $host4:7480
    for name in Single One Two; do
        check "fleet-1 has $name's result" soon has_result 7471 $name
        check "so has fleet-2" soon has_result 7481 $name
    done
    check "the single server keeps to its own" has_no_result 7461 One
    check "Two is banned on fleet-2" admin mazerace-fleet-2 ban Two --reason Trial
    check "fleet-1 hears of it" soon says Trial admin mazerace-fleet-1 bans
    check "and refuses Two" says '[Bb]anned' fails bot Two $host4:7470

    started=$(started_at mazerace-database-1)
    check "./restart restarts one server" ./restart fleet-2
    check "the database ran on" says "$started" started_at mazerace-database-1
    check "pg_dump has the results" says 'Single' docker compose exec -T database pg_dump -U mazerace
    key=$(key_of mazerace-fleet-2)
    check "every container is removed" docker compose --profile fleet down
    check "and the volume of fleet-1" docker volume rm mazerace_fleet-1
    check "the fleet starts again" docker compose up -d "${fleet[@]}"
    check "the new fleet-1 has the old one's result" soon has_result 7471 One
    check "fleet-2 has its key" says "$key" key_of mazerace-fleet-2
    check "the single server starts again" docker compose up -d
}

step_before_reboot() {
    race Earlier $host4
    check "the result is stored" soon has_result 7461 Earlier
    key_of mazerace >~/key
    docker compose ps --format '{{.Name}}' >~/running
}

step_reboot() {
    for name in $(<~/running); do
        check "$name comes back by itself" soon healthy "$name"
    done
    check "the result is still there" has_result 7461 Earlier
    check "the key is the same" says "$(<~/key)" key_of mazerace
    connect_players
    race Later $host4
    race Later "[$host6]:7460"
}

step_debian_12() {
    install_sources
    check "docker-compose 1.29 refuses compose.yaml" says 'is invalid' fails docker-compose up -d
    check "./restart says what it needs" says 'needs Docker Compose 2' fails ./restart
    cd ..
    git show HEAD~:docker/Dockerfile >~/Dockerfile
    if grep -q -e --mount ~/Dockerfile; then
        check "this builder refuses the released Dockerfile" says 'requires BuildKit' \
            fails docker build --file ~/Dockerfile .
    fi
    check "it builds the image" docker build --file docker/Dockerfile --tag mazerace .
    check "the server starts without Compose" docker run -d --name mazerace --read-only -v mazerace:/data \
        -p 7460:7460/udp --health-timeout 2m mazerace --bots 4 --floors 1 --maze-size 5
    check "it becomes healthy" soon healthy mazerace
    connect_players
    race Four $host4
    check "the server saw that player's address" says "\"$players4\"" admin mazerace whois Four --json
    check "a backup is made" docker/backup ~/mazerace.backup
}

[[ ! -d $clone ]] || cd $clone/docker
"step_${1//-/_}"
