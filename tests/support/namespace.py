"""Whether this process is cut off from every network but loopback."""

import socket

import psutil


def loopback_only():
    # Some kernels put idle tunnel devices in every namespace, so look at addresses and not at names.
    return all(
        name == "lo" or all(address.family not in (socket.AF_INET, socket.AF_INET6) for address in addresses)
        for name, addresses in psutil.net_if_addrs().items()
    )
