"""Calls that arrive or leave through Asterisk's REST interface."""

from telephony.ari.capabilities import probe
from telephony.ari.client import AriError
from telephony.ari.endpoint import AriEndpoint

__all__ = ["AriEndpoint", "AriError", "probe"]
