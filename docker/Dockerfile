# The server, the bot and the tool. From the top of the repository:
#   docker build --file docker/Dockerfile --tag mazerace .
# BASE may be any image of Debian 12 or 13.
ARG BASE=debian:13-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/lib/packages.sh scripts/lib/
RUN bash -c 'source scripts/lib/packages.sh && require_packages build package'
COPY . .
RUN --mount=type=cache,id=mazerace-ccache,target=/ccache \
    CCACHE_DIR=/ccache bash -c 'source scripts/lib/build.sh && build_preset headless package'

FROM ${BASE}
# The package knows which libraries it needs. Its settings are left out: the file may have been given a password.
# The fonts are for names in route pictures. The package fontconfig lists them now, as the root may be read-only later.
# Docker gives a new volume the mode of /data, so that any user can write there.
RUN --mount=type=bind,from=build,source=/src/build/headless/packages,target=/mnt \
    groupadd --gid 7460 mazerace && \
    useradd --uid 7460 --gid 7460 --home-dir /data --shell /usr/sbin/nologin mazerace && \
    apt-get update && \
    DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends /mnt/mazerace-server_*.deb \
        fontconfig fonts-dejavu-core fonts-lohit-deva fonts-tlwg-loma-otf fonts-wqy-microhei && \
    apt-get clean && \
    rm -rf /var/lib/apt/lists/* /var/lib/mazerace /etc/mazerace /usr/share/doc/mazerace-server && \
    install -d -o 7460 -g 7460 -m 0777 /data
COPY --chmod=755 docker/smoke /usr/local/bin/mazerace-smoke

# HTTP listens on all of the container's addresses, since a published port never arrives on its loopback.
ENV MAZERACE_DATA_DIR=/data MAZERACE_HTTP_BIND=0.0.0.0
USER 7460:7460
WORKDIR /data
VOLUME /data
EXPOSE 7460/udp 7461/tcp
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s CMD ["mazerace-server", "healthcheck"]
ENTRYPOINT ["mazerace-server"]
