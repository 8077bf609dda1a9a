"""Which of a machine's addresses is given to friends. The adapters and the tables are mocks."""

from types import SimpleNamespace

import ifaddr
import pytest

from app.web import addresses, default_route

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
virbr0\t007AA8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""
WINDOWS = """\
Destination réseau    Masque réseau  Adr. passerelle   Adr. interface Métrique\r
          0.0.0.0          0.0.0.0      Sur liaison      172.20.0.9    281\r
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.7     35\r
     192.168.56.0    255.255.255.0         On-link      192.168.56.1     25\r
Itinéraires persistants :\r
          0.0.0.0          0.0.0.0         10.0.0.1       1\r
"""
MACOS = "   route to: default\n    gateway: 10.0.0.1\n  interface: en0\n      flags: <UP>\n"


def test_each_systems_routing_table_is_read():
    assert default_route.in_linux_table(LINUX) == "eth0"
    assert default_route.in_windows_table(WINDOWS) == "10.0.0.7"
    assert default_route.in_bsd_answer(MACOS) == "en0"
    assert default_route.in_linux_table("") is None


@pytest.mark.parametrize(
    ("real", "other", "default"),
    [
        ("Intel(R) Wi-Fi 6", "VirtualBox Host-Only Ethernet Adapter", "10.0.0.7"),
        ("Hyper-V Virtual Ethernet Adapter #2", "Hyper-V Virtual Ethernet Adapter", "10.0.0.7"),
        ("Intel(R) Wi-Fi 6", "VMware Virtual Ethernet Adapter for VMnet8", None),
        ("en0", "bridge100", "en0"),
        ("en0", "utun3", "utun3"),
    ],
)
def test_friends_get_the_default_routes_address_unless_it_is_a_vpn(
    monkeypatch, real, other, default
):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])
        for name, address in ((other, "192.168.56.1"), (real, "10.0.0.7"))
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "default_interface", lambda: default)

    assert addresses.network_address("0.0.0.0") == "10.0.0.7"
