"""Stands in for routers with habits that miniupnpd lacks. It forwards nothing, and prints what it is asked to do.

Run it in the router of an internet.Home of the kind PLAIN. Its first line is "ready".
"""

import argparse
import re
import socket
import struct
import threading
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"

parser = argparse.ArgumentParser()
parser.add_argument("protocol", choices=["upnp", "nat-pmp"])
parser.add_argument("--ip", default="192.168.1.1", help="its own")
parser.add_argument("--outside", default="11.0.0.99")
parser.add_argument("--lease", type=int, default=2, help="the longest that it grants; 0 grants only permanent ones")
parser.add_argument("--holds", nargs=2, metavar=("IP", "LABEL"), help="has port 7460 mapped, and lets anyone change it")
parser.add_argument("--refuses", action="store_true", help="maps nothing over NAT-PMP")
parser.add_argument("--hangs", action="store_true", help="never answers over HTTP")
parser.add_argument("--description-at", default="", help="names this host for its description")
parser.add_argument("--control-at", default="", help="names this host for its commands")
options = parser.parse_args()
HTTP_PORT = 5000

mappings: dict[str, dict[str, object]] = {}
if options.holds:
    mappings["7460"] = {"NewInternalClient": options.holds[0], "NewInternalPort": 7460, "NewEnabled": 1,
                        "NewPortMappingDescription": options.holds[1], "NewLeaseDuration": 0}


def say(*words: object) -> None:
    print(" ".join(map(str, words)), flush=True)


def act(action: str, given: dict[str, str]) -> dict[str, object]:
    port = given.get("NewExternalPort", "")
    if action == "GetExternalIPAddress":
        return {"NewExternalIPAddress": options.outside}
    if action == "GetSpecificPortMappingEntry":
        return mappings.get(port, {"errorCode": 714})
    if action == "DeletePortMapping":
        say("delete", port)
        return {} if mappings.pop(port, None) else {"errorCode": 714}
    if options.lease == 0 and given["NewLeaseDuration"] != "0":
        return {"errorCode": 725}
    mappings[port] = {**given, "NewLeaseDuration": min(int(given["NewLeaseDuration"]), options.lease)}
    say("add", port)
    return {}


class Upnp(BaseHTTPRequestHandler):
    def answer(self, status: int, body: str) -> None:
        if options.hangs:
            threading.Event().wait()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())

    def do_GET(self) -> None:
        say("describe")
        self.answer(200, f"<root><device><serviceList><service><serviceType>{SERVICE}</serviceType><controlURL>"
                         f"http://{options.control_at or options.ip}:{HTTP_PORT}/control</controlURL>"
                         "</service></serviceList></device></root>")

    def do_POST(self) -> None:
        request = self.rfile.read(int(self.headers["Content-Length"])).decode()
        result = act(self.headers["SOAPAction"].strip('"').partition("#")[2],
                     dict(re.findall(r"<(New\w+)>([^<]*)", request)))
        fields = "".join(f"<{name}>{value}</{name}>" for name, value in result.items())
        self.answer(500 if "errorCode" in result else 200, f"<s:Envelope><s:Body>{fields}</s:Body></s:Envelope>")


def answer_search(_: bytes) -> bytes:
    return f"HTTP/1.1 200 OK\r\nLocation: http://{options.description_at or options.ip}:{HTTP_PORT}/\r\n\r\n".encode()


def answer_nat_pmp(request: bytes) -> bytes:
    if request[1] == 0:
        return struct.pack("!BBHI4s", 0, 128, 0, 0, socket.inet_aton(options.outside))
    inside, outside, lease = struct.unpack("!4xHHI", request)
    say("add" if lease else "delete", inside)
    return struct.pack("!BBHIHHI", 0, 129, 2 if options.refuses else 0, 0, inside, outside, min(lease, options.lease))


ear = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
if options.protocol == "upnp":
    ear.bind(("", 1900))
    ear.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP,
                   socket.inet_aton("239.255.255.250") + socket.inet_aton(options.ip))
    ThreadingTCPServer.allow_reuse_address = True
    threading.Thread(target=ThreadingTCPServer(("", HTTP_PORT), Upnp).serve_forever, daemon=True).start()
else:
    ear.bind((options.ip, 5351))
say("ready")
while True:
    question, asker = ear.recvfrom(2000)
    ear.sendto((answer_search if options.protocol == "upnp" else answer_nat_pmp)(question), asker)
