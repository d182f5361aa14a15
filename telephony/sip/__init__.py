"""SIP over UDP without Asterisk: an endpoint that answers calls, and `dial` to place one."""

from telephony.sip.endpoint import SipEndpoint
from telephony.sip.line import SipLine
from telephony.sip.outbound import CallRefused, dial

__all__ = ["CallRefused", "SipEndpoint", "SipLine", "dial"]
