"""--open-router, in homes made of network namespaces. No test may turn it on anywhere else."""

import json
import sys
import time
from pathlib import Path

from harness.case import BAD_INPUT, SystemTest
from harness.internet import Internet, Router

PORT = 7460
GATEWAY = Path(__file__).parent / "harness/gateway.py"


class Host:
    """A server that opens its router."""

    def __init__(self, machine):
        self._box = box = machine.box
        self.process = box.server("--open-router", "on", "--log-format", "json", "--min-players", 8, "--data-dir",
                                  box.folder / str(machine.pid), bind="::", port=PORT, within=machine.within).process

    def changes(self):
        return [line for line in map(json.loads, self.process.err) if line["event"] == "router_changed"]

    def change(self, index=0):
        return self.process.wait_for("news of the router", lambda: next(iter(self.changes()[index:]), None))

    def summary(self, index=0):
        return [self.change(index).get(name) for name in ("state", "address")]

    def assert_admits(self, address, machine):
        self._box.start("mazerace-bot", "--connect", address, "--name", "Friend", within=machine.within)
        self.process.logged('"event":"joined".*Friend')


def start_gateway(machine, *flags):
    gateway = machine.box.spawn(*machine.within, sys.executable, GATEWAY, *flags)
    gateway.first_line()
    return gateway


class Maps(SystemTest):
    def test_a_friend_gets_in_until_the_server_ends(self):
        internet = Internet(self.box)
        friend = internet.home(Router.SILENT)
        for kind, protocol in (Router.UPNP, "UPnP"), (Router.NAT_PMP, "NAT-PMP"):
            with self.subTest(protocol):
                home = internet.home(kind)
                host = Host(home.machine)
                self.assertEqual(host.summary(), ["open", f"{home.outside_ip}:{PORT}"])
                self.assertEqual([host.change()["level"], host.change()["detail"]], ["info", protocol])
                home.wait_for_mappings({PORT: f"{home.machine.ip}:{PORT}"})
                host.assert_admits(host.change()["address"], friend.machine)
                self.assertEqual(host.process.stop(), 0)
                self.assertEqual(home.mappings(), {})

    def test_a_port_that_is_taken_stays_with_its_owner(self):
        internet = Internet(self.box)
        for kind in Router.UPNP, Router.NAT_PMP:
            with self.subTest(kind.name):
                home = internet.home(kind)
                Host(home.machine).change()
                second = Host(home.add_machine())
                self.assertEqual(second.summary(), ["open", f"{home.outside_ip}:{PORT + 1}"])
                second.assert_admits(second.change()["address"], internet.machine())
                second.process.stop()
                self.assertEqual(home.mappings(), {PORT: f"{home.machine.ip}:{PORT}"})

    def test_a_public_machine_needs_no_router(self):
        machine = Internet(self.box).machine()
        self.assertEqual(Host(machine).summary(), ["open", f"{machine.ip}:{PORT}"])

    def test_nothing_is_sent_unless_it_is_asked_for(self):
        home = Internet(self.box).home(Router.UPNP, ipv6=True)
        server = self.box.server(bind="::", port=PORT, within=home.machine.within)
        self.box.start("mazerace-bot", "--connect", home.machine.ip, within=home.add_machine().within)
        server.process.logged("joined")
        server.process.stop()
        self.assertEqual(home.discovery_packets(), 0)
        Host(home.machine).change()
        self.assertGreater(home.discovery_packets(), 0)


class Ipv6(SystemTest):
    def test_a_pinhole_lets_a_friend_in_even_behind_a_carriers_nat(self):
        internet = Internet(self.box)
        for kind, state in (Router.UPNP, "open"), (Router.CARRIER_NAT, "carrier_nat"):
            with self.subTest(kind.name):
                home = internet.home(kind, ipv6=True)
                address = f"[{home.machine.ipv6}]:{PORT}"
                host = Host(home.machine)
                self.assertEqual([host.change()[name] for name in ("state", "ipv6_address", "ipv6_state")],
                                 [state, address, "open"])
                home.wait_for_pinholes({address})
                host.assert_admits(address, internet.machine(ipv6=True))
                host.process.stop()
                self.assertEqual(home.pinholes(), set())

    def test_the_address_in_use_is_named_though_the_router_opens_nothing(self):
        home = Internet(self.box).home(Router.PLAIN, ipv6=True)
        home.machine.shell(*(f"ip address add {home.machine.ipv6}{digit}/64 dev wan preferred_lft 0" for digit in "01"),
                           "ip address add fd00::1/64 dev wan")
        change = Host(home.machine).change()
        self.assertEqual([change["ipv6_address"], change["ipv6_state"]], [f"[{home.machine.ipv6}]:{PORT}", "unknown"])


class Failures(SystemTest):
    def test_a_router_that_refuses(self):
        home = Internet(self.box).home(Router.REFUSING)
        host = Host(home.machine)
        self.assertEqual(host.summary(), ["refused", None])
        self.assertEqual([host.change()["level"], host.change()["detail"]],
                         ["warning", "UPnP error 606: Action not authorized"])

    def test_a_refusal_by_nat_pmp_leaves_upnp_to_try(self):
        home = Internet(self.box).home(Router.PLAIN)
        start_gateway(home.router, "nat-pmp", "--refuses")
        host = Host(home.machine)
        self.assertEqual([host.change()["state"], host.change()["detail"]], ["refused", "NAT-PMP: not authorized"])
        start_gateway(home.router, "upnp")
        self.assertEqual([host.change(1)["state"], host.change(1)["detail"]], ["open", "UPnP"])

    def test_behind_a_carriers_nat_nothing_is_mapped(self):
        home = Internet(self.box).home(Router.CARRIER_NAT)
        self.assertEqual(Host(home.machine).summary(), ["carrier_nat", None])
        self.assertEqual(home.mappings(), {})

    def test_a_silent_router_and_one_that_hangs_hold_nothing_up(self):
        internet = Internet(self.box)
        silent, hanging = internet.home(Router.SILENT), internet.home(Router.PLAIN)
        gateway = start_gateway(hanging.router, "upnp", "--hangs")
        hosts = [Host(home.machine) for home in (silent, hanging)]
        began = time.monotonic()
        for host in hosts:
            self.assertEqual(host.summary(), ["no_answer", None])
        self.assertLess(time.monotonic() - began, 4.5)  # The library would wait for 5 s.
        self.assertIn("describe", gateway.out)
        self.assertEqual([host.process.stop() for host in hosts], [0, 0])

    def test_a_network_that_comes_later_is_used(self):
        home = Internet(self.box).home(Router.NAT_PMP)
        home.machine.shell("ip route delete default")
        host = Host(home.machine)
        self.assertEqual(host.summary(), ["no_network", None])
        home.machine.shell(f"ip route add default via {home.gateway_ip}")
        self.assertEqual(host.summary(1), ["open", f"{home.outside_ip}:{PORT}"])

    def test_a_server_on_loopback_is_refused(self):
        server = self.box.start("mazerace-server", "--open-router", "on", "--bind", "127.0.0.1",
                                within=Internet(self.box).machine().within)
        self.assert_complains(server, BAD_INPUT, "--open-router", "--bind 127.0.0.1")


class Renewing(SystemTest):
    def renews_and_follows_the_router(self, protocol):
        home = Internet(self.box).home(Router.PLAIN)
        gateway = start_gateway(home.router, protocol, "--outside", "11.0.0.98")
        host = Host(home.machine)
        gateway.wait_for("a renewal", lambda: gateway.out.count(f"add {PORT}") >= 2 or None)
        self.assertEqual([change["address"] for change in host.changes()], [f"11.0.0.98:{PORT}"])

        gateway.stop()
        gateway = start_gateway(home.router, protocol, "--outside", "11.0.0.99")
        host.process.logged(f'"address":"11.0.0.99:{PORT}"')
        gateway.wait_for("a new mapping", lambda: f"add {PORT}" in gateway.out or None)

        gateway.stop()
        gateway = start_gateway(home.router, protocol, "--outside", "10.0.0.2")
        host.process.logged('"state":"carrier_nat"')
        gateway.wait_for("the removal", lambda: f"delete {PORT}" in gateway.out or None)

    def test_by_upnp(self):
        self.renews_and_follows_the_router("upnp")

    def test_by_nat_pmp(self):
        self.renews_and_follows_the_router("nat-pmp")


class OddRouters(SystemTest):
    def outcome(self, *flags):
        """The first news of a UPnP router, and what it has been told to change when the server has ended."""
        home = Internet(self.box).home(Router.PLAIN)
        gateway = start_gateway(home.router, "upnp", "--lease", 600, *flags)
        host = Host(home.machine)
        summary = host.summary()
        host.process.stop()
        gateway.stop()
        return summary, [line for line in gateway.out if line.startswith(("add", "delete"))]

    def test_only_permanent_leases(self):
        self.assertEqual(self.outcome("--lease", 0), (["open", "11.0.0.99:7460"], ["add 7460", "delete 7460"]))

    def test_another_machines_mapping_is_not_overwritten_though_it_could_be(self):
        self.assertEqual(self.outcome("--holds", "192.168.1.77", "Mazerace"),
                         (["open", "11.0.0.99:7461"], ["add 7461", "delete 7461"]))

    def test_a_mapping_made_by_hand_is_used_and_left(self):
        self.assertEqual(self.outcome("--holds", "192.168.1.2", "Mine"), (["open", "11.0.0.99:7460"], []))

    def test_a_mapping_that_a_crash_left_is_taken_over(self):
        self.assertEqual(self.outcome("--holds", "192.168.1.2", "Mazerace"),
                         (["open", "11.0.0.99:7460"], ["add 7460", "delete 7460"]))

    def test_nonsense_for_an_address(self):
        self.assertEqual(self.outcome("--outside", '\x1b[2J"é' * 40), (["carrier_nat", None], []))

    def test_an_answer_that_names_another_host_is_not_followed(self):
        for flag in "--description-at", "--control-at":
            with self.subTest(flag):
                home = Internet(self.box).home(Router.PLAIN)
                other = home.add_machine()
                other.shell("nft 'add table ip t; add chain ip t c { type filter hook input priority 0; };"
                            "add rule ip t c udp dport 1900 drop'")
                bystander = start_gateway(other, "upnp", "--ip", other.ip)
                start_gateway(home.router, "upnp", flag, other.ip)
                self.assertEqual(Host(home.machine).summary(), ["no_answer", None])
                bystander.stop()
                self.assertEqual(bystander.out, ["ready"])

    def test_the_gateway_is_preferred_to_a_neighbour(self):
        home = Internet(self.box).home(Router.PLAIN)
        other = home.add_machine()
        start_gateway(other, "upnp", "--ip", other.ip, "--outside", "11.0.0.66")
        alone = Host(home.machine)
        self.assertEqual(alone.summary(), ["open", "11.0.0.66:7460"])
        alone.process.stop()
        start_gateway(home.router, "upnp")
        self.assertEqual(Host(home.machine).summary(), ["open", "11.0.0.99:7460"])

    def test_a_device_of_another_subnet_is_ignored(self):
        home = Internet(self.box).home(Router.PLAIN)
        other = home.add_machine()
        other.shell("ip address flush dev wan", "ip address add 192.168.2.9/16 dev wan")
        home.machine.shell("ip route add 192.168.2.9 dev wan")
        stranger = start_gateway(other, "upnp", "--ip", "192.168.2.9")
        self.assertEqual(Host(home.machine).summary(), ["no_answer", None])
        stranger.stop()
        self.assertEqual(stranger.out, ["ready"])
