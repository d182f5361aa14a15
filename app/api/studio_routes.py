"""The routes of text conversations and of the script."""

from app.api.route import MANAGERS, Route
from app.conversations import typed

ROUTES = (
    Route("POST", "/conversations", typed.open_conversation, MANAGERS, in_crowds=True),
    Route("POST", "/conversations/{conversation_id}/turns", typed.take_turn, MANAGERS, in_crowds=True),
    Route("DELETE", "/conversations/{conversation_id}", typed.end_conversation, MANAGERS, in_crowds=True),
)
