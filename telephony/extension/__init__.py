"""The bot as an extension of a PBX or a provider, on the `pjsua2` extra.

PJSIP runs in a process of its own (`phone`), because it aborts on a failed assertion, blocks on DNS, and
calls into Python from its clock thread. That process imports this package, so it imports nothing.
"""
