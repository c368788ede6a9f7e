"""A small internet of network namespaces, with homes behind routers. Nothing that is sent in it can leave it.

    internet = Internet(box)
    home, friend = internet.home(Router.UPNP), internet.home(Router.SILENT)
    box.server("--open-router", "on", bind="::", port=7460, within=home.machine.within)
    home.wait_for_mappings({7460: f"{home.machine.ip}:7460"})
    box.start("mazerace-bot", "--connect", home.outside_ip, within=friend.machine.within)

As in lan.py, the namespaces have no names, and last only as long as the processes in them.
"""

import itertools
import os
import re
import shutil
from collections.abc import Callable
from enum import Enum, auto
from ipaddress import IPv6Address

from .lan import HOLD, NoNamespaces, entering
from .sandbox import Sandbox

TOOL_PATH = f"{os.environ.get('PATH', '')}:/usr/sbin:/sbin"

# IPv6 addresses then work at once.
PREPARE = """
ip link set lo up
[ ! -d /proc/sys/net/ipv6 ] || echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad
"""
FORWARD = """
echo 1 >/proc/sys/net/ipv4/ip_forward
[ ! -d /proc/sys/net/ipv6 ] || echo 1 >/proc/sys/net/ipv6/conf/all/forwarding
"""
FIREWALL = """nft -f - <<END
table inet filter {
    counter discovery {}
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain count {
        type filter hook prerouting priority -300
        iifname lan udp dport { 1900, 5351 } counter name discovery
    }
    chain input {
        type filter hook input priority 0
        iifname wan meta l4proto { tcp, udp } drop
    }
    chain forward {
        type filter hook forward priority 0; policy drop
        iifname != wan accept
        ct state established,related accept
        jump miniupnpd
    }
    chain prerouting {
        type nat hook prerouting priority -100
        jump prerouting_miniupnpd
    }
    chain postrouting {
        type nat hook postrouting priority 100
        jump postrouting_miniupnpd
        meta nfproto ipv4 oifname wan masquerade
    }
}
END
"""
DROP_QUESTIONS = "nft add rule inet filter input udp dport '{ 1900, 5351 }' drop"


class Router(Enum):
    """All but the last two are Debian's miniupnpd."""

    UPNP = auto()  # With IPv6, it opens pinholes too.
    NAT_PMP = auto()
    REFUSING = auto()  # By UPnP. Over NAT-PMP, miniupnpd would log a refusal of every port there is.
    CARRIER_NAT = auto()  # It speaks both, but has an address of the carrier's.
    SILENT = auto()  # It drops every question.
    PLAIN = auto()  # Nothing listens, so that a test can start a gateway of its own there.


def tool(name: str) -> str:
    path = shutil.which(name, path=TOOL_PATH)
    if not path:
        raise NoNamespaces(f"it needs {name}")
    return path


class Machine:
    """`within` is for Sandbox.start. `ipv6` is empty unless that was asked for."""

    def __init__(self, box: Sandbox, *unshare: str, ip: str = "", ipv6: str = "") -> None:
        self.box, self.ip, self.ipv6 = box, ip, ipv6
        holder = box.spawn(*unshare, *HOLD)
        holder.first_line()
        self.pid = holder.pid
        self.within = entering(self.pid, "--net")
        self.shell(PREPARE)

    def shell(self, *lines: str) -> list[str]:
        return self.box.run(*self.within, "env", f"PATH={TOOL_PATH}", "sh", "-ec", "\n".join(lines))

    def attach(self, ip: str, ipv6: str = "") -> "Machine":
        """A new machine, whose link `wan` joins this one's bridge `lan`, and whose default route is the bridge."""
        new = Machine(self.box, *entering(self.pid), "unshare", "--net", ip=ip, ipv6=ipv6)
        self.shell(f"ip link add to{new.pid} up master lan type veth peer wan netns {new.pid}")
        new.shell("ip link set wan up", f"ip address add {ip}/24 dev wan",
                  f"ip route add default via {ip.rpartition('.')[0]}.1")
        if ipv6:
            new.shell(f"ip address add {ipv6}/64 dev wan", f"ip route add default via {ipv6.rpartition(':')[0]}:1")
        return new

    def become_gateway(self, ip: str, ipv6: str = "") -> None:
        # A bridge with no address of its own would take a new one from each machine that joins.
        address = ":".join(["02", *(f"{byte:02x}" for byte in self.pid.to_bytes(5, "big"))])
        self.shell(FORWARD, f"ip link add lan address {address} up type bridge mcast_snooping 0",
                   f"ip address add {ip}/24 dev lan", f"ip address add {ipv6}/64 dev lan" if ipv6 else "")


class Home:
    """`machine` is the first behind the router. `outside_ip` is where the internet sees its IPv4 come from."""

    def __init__(self, box: Sandbox, kind: Router, router: Machine, outside_ip: str, prefix: str) -> None:
        self._box, self._prefix, self._hosts = box, prefix, itertools.count(2)
        self.router, self.outside_ip, self.gateway_ip = router, outside_ip, "192.168.1.1"
        router.become_gateway(self.gateway_ip, prefix and f"{prefix}::1")
        router.shell(FIREWALL, DROP_QUESTIONS if kind is Router.SILENT else "")
        self._changes = box.spawn(*router.within, tool("nft"), "monitor", "rules")
        self.machine = self.add_machine()
        if kind not in (Router.SILENT, Router.PLAIN):
            self._start_miniupnpd(kind)

    def add_machine(self) -> Machine:
        host = next(self._hosts)
        return self.router.attach(f"192.168.1.{host}", self._prefix and f"{self._prefix}::{host}")

    def mappings(self) -> dict[int, str]:
        """From each port outside to the "IP:PORT" inside, as the router's kernel has them."""
        rules = self._find("chain", "prerouting_miniupnpd", r"dport (\d+) .*dnat ip to (\S+)")
        return {int(port): inside for port, inside in rules}

    def pinholes(self) -> set[str]:
        """Each "[IP]:PORT" that the IPv6 firewall lets in."""
        rules = self._find("chain", "miniupnpd", r"dport (\d+) .*@nh,192,128 (\w+)")  # The destination's bits.
        return {f"[{IPv6Address(int(ip, 16))}]:{port}" for port, ip in rules}

    def wait_for_mappings(self, wanted: dict[int, str]) -> None:
        self._wait(f"the mappings {wanted}", lambda: self.mappings() == wanted)

    def wait_for_pinholes(self, wanted: set[str]) -> None:
        self._wait(f"the pinholes {wanted}", lambda: self.pinholes() == wanted)

    def discovery_packets(self) -> int:
        """How many SSDP and NAT-PMP packets the home's machines have sent."""
        return int(self._find("counter", "discovery", r"packets (\d+)")[0][0])

    def _wait(self, what: str, holds: Callable[[], bool]) -> None:
        self._changes.wait_for(what, lambda: holds() or None)

    def _find(self, kind: str, name: str, pattern: str) -> list[tuple[str, ...]]:
        lines = self.router.shell(f"nft list {kind} inet filter {name}")
        return [match.groups() for line in lines if (match := re.search(pattern, line))]

    def _start_miniupnpd(self, kind: Router) -> None:
        upnp_only = kind in (Router.UPNP, Router.REFUSING)
        files = self._box.folder / f"miniupnpd-{self.router.pid}"
        files.with_suffix(".conf").write_text("\n".join([
            "ext_ifname=wan", "listening_ip=lan", "secure_mode=yes", "uuid=3d3cec3a-8cf0-11e0-98ee-001a6bd2d07b",
            "upnp_table_name=filter", "upnp_nat_table_name=filter",
            f"minissdpdsocket={files}.none",  # Or it would tell a minissdpd outside the namespaces.
            f"enable_upnp={'no' if kind is Router.NAT_PMP else 'yes'}",
            f"enable_natpmp={'no' if upnp_only else 'yes'}",
            f"ipv6_disable={'no' if self._prefix else 'yes'}",
            f"{'deny' if kind is Router.REFUSING else 'allow'} 0-65535 0.0.0.0/0 0-65535", ""]))
        daemon = self._box.spawn(*self.router.within, tool("miniupnpd"), "-d", "-f", f"{files}.conf",
                                 "-P", f"{files}.pid")
        daemon.logged("HTTP listening" if upnp_only else "Listening for NAT-PMP")


class Internet:
    """Its IPv4 addresses are in 11.0.0.0/24, since miniupnpd will not map from those that are meant for tests."""

    def __init__(self, box: Sandbox) -> None:
        self._box, self._hosts = box, itertools.count(2)
        for name in "ip", "nft", "unshare", "nsenter":
            tool(name)
        try:
            # Owning a user namespace is what lets an ordinary user make the others.
            self._core = Machine(box, "unshare", "--user", "--map-root-user", "--net")
            self._core.become_gateway("11.0.0.1")
            self._core.shell(FIREWALL, "nft flush ruleset")  # Only to learn whether this kernel can.
        except AssertionError as refusal:
            raise NoNamespaces(str(refusal).splitlines()[-1].strip()) from refusal

    def machine(self, ipv6: bool = False) -> Machine:
        """One with a public address, and no router of its own."""
        host = next(self._hosts)
        if ipv6:
            if not os.path.isdir("/proc/sys/net/ipv6"):
                raise NoNamespaces("it needs IPv6")
            self._core.shell("ip address replace 2001:db8::1/64 dev lan")
        return self._core.attach(f"11.0.0.{host}", f"2001:db8::{host}" if ipv6 else "")

    def home(self, kind: Router, ipv6: bool = False) -> Home:
        """With `ipv6`, its machines have public addresses, behind a firewall that lets in only answers."""
        edge = router = self.machine(ipv6)
        prefix = f"2001:db8:{edge.ipv6.rpartition(':')[2]}" if ipv6 else ""
        if ipv6:
            self._core.shell(f"ip route add {prefix}::/63 via {edge.ipv6}")
        if kind is Router.CARRIER_NAT:
            edge.become_gateway("100.64.0.1", prefix and f"{prefix}:1::1")
            edge.shell(FIREWALL, "nft add rule inet filter forward meta nfproto ipv6 accept")
            router = edge.attach("100.64.0.2", prefix and f"{prefix}:1::2")
            if ipv6:
                edge.shell(f"ip route add {prefix}::/64 via {router.ipv6}")
        return Home(self._box, kind, router, edge.ip, prefix)
