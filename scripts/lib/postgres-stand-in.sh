# shellcheck shell=bash
# The entrypoint of postgres-stand-in.Dockerfile. As in the official image, only other hosts must give the password.
set -euo pipefail

if [[ ! -s $PGDATA/PG_VERSION ]]; then
    initdb --username "$POSTGRES_USER" --pwfile "$POSTGRES_PASSWORD_FILE" --auth trust --locale C.UTF-8
    echo 'host all all all scram-sha-256' >>"$PGDATA/pg_hba.conf"
    postgres --single postgres <<<"CREATE DATABASE $POSTGRES_USER"
fi
exec postgres -c 'listen_addresses=*' -c jit=off
