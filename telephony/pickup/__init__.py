"""What happens once an outbound call is answered: who or what picked up, and what is said to it."""

from telephony.pickup.talk import AnsweredBy, Talk

__all__ = ["AnsweredBy", "Talk"]
