# Debian's Caddy with the variables of the official image, for a guest that reaches no registry.
FROM debian:13-slim
ENV XDG_CONFIG_HOME=/config XDG_DATA_HOME=/data
