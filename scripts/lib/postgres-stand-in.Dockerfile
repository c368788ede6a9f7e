# Debian's PostgreSQL with the user, paths and variables of the official image, for a guest that reaches no registry.
FROM debian:13-slim
RUN install -d -o postgres -g postgres -m 1777 /var/lib/postgresql/data && \
    install -d -o postgres -g postgres -m 3777 /run/postgresql
COPY postgres-stand-in.sh /
ENV PGDATA=/var/lib/postgresql/data PATH=/usr/lib/postgresql/17/bin:$PATH
VOLUME /var/lib/postgresql/data
STOPSIGNAL SIGINT
ENTRYPOINT ["bash", "/postgres-stand-in.sh"]
