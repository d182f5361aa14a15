"""How PJSIP is set up: one account, G.711, and nobody to talk to but the registrar."""

import resource
import socket
from contextlib import suppress
from urllib.parse import quote

import pjsua2 as pj

from telephony.extension.phone_call import FRAME_MS, RATE_HZ
from telephony.extension.wire import Setup

# A PBX that has restarted and forgotten us cannot ring us for this long. Many take no shorter time.
REGISTRATION_S = 60
UNREACHABLE_RETRY_S = 5
_CODECS = ("PCMU/8000/1", "PCMA/8000/1")


def create_quietly(library: pj.Endpoint, registrar: str) -> None:
    """Here PJSIP connects a socket to a public address, only to seed a generator, unless it can open none."""
    # An older glibc would remember that it could not load its resolver meanwhile.
    with suppress(OSError):
        socket.getaddrinfo(registrar, None)
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (0, limits[1]))
    try:
        library.libCreate()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


def library_config(setup: Setup) -> pj.EpConfig:
    config = pj.EpConfig()
    # Its log quotes callers' numbers.
    config.logConfig.level = 0
    agent, media = config.uaConfig, config.medConfig
    agent.threadCnt, agent.mainThreadOnly = 0, True
    agent.maxCalls, agent.userAgent, agent.mwiUnsolicitedEnabled = setup.lines, "trunkcall", False
    media.clockRate, media.audioFramePtime = RATE_HZ, FRAME_MS
    media.noVad, media.ecTailLen, media.sndAutoCloseTime = True, 0, -1
    return config


def transport_config(setup: Setup) -> pj.TransportConfig:
    config = _addresses(setup)
    config.port = setup.port
    if setup.ca_file:
        tls = config.tlsConfig
        tls.CaListFile, tls.verifyServer, tls.proto = setup.ca_file, True, pj.PJ_SSL_SOCK_PROTO_TLS1_2
    return config


def account_config(setup: Setup) -> pj.AccountConfig:
    config = pj.AccountConfig()
    config.idUri = f"<sip:{quote(setup.user, safe='+')}@{setup.domain}>"
    registration, sip, media = config.regConfig, config.sipConfig, config.mediaConfig
    registration.registrarUri, registration.timeoutSec = f"sip:{setup.domain}", REGISTRATION_S
    registration.retryIntervalSec, registration.randomRetryIntervalSec = UNREACHABLE_RETRY_S, 1
    sip.authCreds.append(pj.AuthCredInfo("digest", "*", setup.auth_user, 0, setup.password))
    sip.proxies.append(f"<sip:{setup.proxy};transport={'tls' if setup.ca_file else 'udp'};lr;hide>")
    # Behind NAT, SDP names the address that the registrar saw us at.
    config.natConfig.sdpNatRewriteUse = not setup.public_host
    media.transportConfig = _addresses(setup)
    if setup.rtp_ports:
        first, last = setup.rtp_ports
        media.transportConfig.port, media.transportConfig.portRange = first + first % 2, last - first - 1
    media.srtpUse = pj.PJMEDIA_SRTP_MANDATORY if setup.ca_file else pj.PJMEDIA_SRTP_DISABLED
    return config


def keep_only_g711(library: pj.Endpoint) -> None:
    for codec in library.codecEnum2():
        if codec.codecId not in _CODECS:
            library.codecSetPriority(codec.codecId, 0)


def _addresses(setup: Setup) -> pj.TransportConfig:
    """With no address to bind to, PJSIP would look for its own by connecting a socket to a public one."""
    config = pj.TransportConfig()
    config.boundAddress, config.publicAddress = setup.host, setup.public_host
    return config
