"""G.711 audio and keys over RTP, for the SIP endpoint and for an Asterisk without chan_websocket."""
