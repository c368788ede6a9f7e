"""Stands in for a player's firewall: passes datagrams between loopback and a server, and back only from that address.

Usage: firewall.py OWN_IP SERVER_IP SERVER_PORT. It prints its port on loopback.
"""

import select
import socket
import sys

own_ip, server_ip, server_port = sys.argv[1:]
inside = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
inside.bind(("127.0.0.1", 0))
outside = socket.socket(socket.AF_INET6 if ":" in server_ip else socket.AF_INET, socket.SOCK_DGRAM)
outside.bind(socket.getaddrinfo(own_ip, 0)[0][4])
outside.connect(socket.getaddrinfo(server_ip, server_port)[0][4])  # The system now drops what comes from elsewhere.
print(inside.getsockname()[1], flush=True)
while True:
    for ready in select.select([inside, outside], [], [])[0]:
        if ready is inside:
            datagram, player = inside.recvfrom(2000)
            outside.send(datagram)
        else:
            inside.sendto(outside.recv(2000), player)
