"""Leads, the dial gate, the dialer and its reports."""
