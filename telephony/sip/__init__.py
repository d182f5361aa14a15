"""SIP over UDP without Asterisk: an endpoint that answers calls, and a trunk and `dial` that place them."""

from telephony.sip.endpoint import SipEndpoint
from telephony.sip.line import SipLine
from telephony.sip.outbound import CallRefused, dial
from telephony.sip.trunk import SipTrunk

__all__ = ["CallRefused", "SipEndpoint", "SipLine", "SipTrunk", "dial"]
