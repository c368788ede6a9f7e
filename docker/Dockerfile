# The server, the bot and the tool. From the top of the repository:
#   docker build --file docker/Dockerfile --tag mazerace .
# BASE may be any image of Debian 12 or 13. Nothing here may need BuildKit, which Debian 12's Docker does not use.
ARG BASE=debian:13-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/lib/packages.sh scripts/lib/
RUN bash -c 'source scripts/lib/packages.sh && require_packages build package'
COPY . .
# scripts/image may mount a compiler cache at /mnt.
RUN CCACHE_DIR=/mnt bash -c 'source scripts/lib/build.sh && build_preset headless package'
# Unpacked here, or the .deb would stay in a layer. Its settings are left out: the file may have been given a password.
RUN package=$(ls build/headless/packages/mazerace-server_*.deb) && \
    dpkg-deb --extract "$package" /unpacked && \
    rm -rf /unpacked/usr/lib/systemd /unpacked/usr/sbin /unpacked/usr/share/doc && \
    dpkg-deb --show --showformat '${Depends}, ${Recommends}\n' "$package" >/unpacked/usr/share/mazerace-needs && \
    install -m 755 docker/smoke /unpacked/usr/bin/mazerace-smoke

FROM ${BASE}
COPY --from=build /unpacked/usr /usr
# It needs libraries, and fonts for route pictures. fontconfig lists them now, as the root may be read-only later.
# Docker gives a new volume the mode of /data, so that any user can write there.
RUN groupadd --gid 7460 mazerace && \
    useradd --uid 7460 --gid 7460 --home-dir /data --shell /usr/sbin/nologin mazerace && \
    apt-get update && \
    DEBIAN_FRONTEND=noninteractive apt-get satisfy --yes --no-install-recommends "$(cat /usr/share/mazerace-needs)" && \
    apt-get clean && \
    rm -rf /var/lib/apt/lists/* && \
    install -d -o 7460 -g 7460 -m 0777 /data

# HTTP listens on all of the container's addresses, since a published port never arrives on its loopback.
ENV MAZERACE_DATA_DIR=/data MAZERACE_HTTP_BIND=0.0.0.0
USER 7460:7460
WORKDIR /data
VOLUME /data
EXPOSE 7460/udp 7461/tcp
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s CMD ["mazerace-server", "healthcheck"]
ENTRYPOINT ["mazerace-server"]
