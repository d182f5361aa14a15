"""What a Q.850 cause and a SIP status say of a call that was not answered (RFC 3398, 7.2.4 and 8.2.6)."""

from telephony.trunk import Network, Unanswered

# Each with its Q.850 causes and SIP statuses. Causes 16, 31 and 127 say nothing, so the status decides.
_MEANINGS = (
    (Network.BUSY, {17}, {486, 600}),
    (Network.REJECTED, {21}, {403, 433, 603, 607, 608}),
    (Network.NO_ANSWER, {18, 19, 20}, {408, 480, 487}),
    (Network.INVALID, {1, 22, 28}, {404, 410, 484, 485, 604}),
    # "No route" (2 and 3) arrives as a 404, but may be the carrier's fault, so it must not drop a lead.
    (Network.CONGESTION, {2, 3, 27, 34, 38, 41, 42, 44, 47, 58, 102}, {500, 502, 503, 504}),
)
_BY_CAUSE = {cause: network for network, causes, _ in _MEANINGS for cause in causes}
_BY_STATUS = {status: network for network, _, statuses in _MEANINGS for status in statuses}
_ABOUT_THE_CALLEE = (Network.BUSY, Network.NO_ANSWER, Network.INVALID)

# Before any ringing these come from the trunk itself, and would meet every call.
_TRUNK_REFUSALS = {
    401: "check its user name and password",
    402: "check the account's credit",
    403: "check the account, the caller id and the addresses that it allows",
    407: "check its user name and password",
    488: "have it accept G.711 over plain RTP",
}


def unanswered(cause: int | None, status: int | None, *, rang: bool) -> Unanswered:
    """`rang` is whether ringing or progress was signalled. A cause says more than a status."""
    network = _BY_CAUSE.get(cause or 0)
    if (advice := _TRUNK_REFUSALS.get(status or 0)) and not rang and network not in _ABOUT_THE_CALLEE:
        return Unanswered(
            Network.TRUNK_DOWN, f"The trunk refused the call with SIP status {status}: {advice}."
        )
    unexplained = Network.NO_ANSWER if rang else Network.CONGESTION
    return Unanswered(network or _BY_STATUS.get(status or 0, unexplained))


def silent_trunk() -> Unanswered:
    return Unanswered(Network.TRUNK_DOWN, "The trunk does not respond: check its address and the firewall.")
