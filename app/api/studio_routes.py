"""The routes of text conversations and of the script."""

from app.api.route import MANAGERS, STAFF, Route
from app.conversations import typed
from app.script import changes, history, rewording, viewing
from knowledge.formats import MOST_MEGABYTES

ROUTES = (
    Route("POST", "/conversations", typed.open_conversation, MANAGERS, in_crowds=True),
    Route("POST", "/conversations/{conversation_id}/turns", typed.take_turn, MANAGERS, in_crowds=True),
    Route("DELETE", "/conversations/{conversation_id}", typed.end_conversation, MANAGERS, in_crowds=True),
    Route("GET", "/script", viewing.show_script, STAFF),
    Route("PATCH", "/script/rates", changes.change_rates, MANAGERS),
    Route("GET", "/script/lines", viewing.list_lines, STAFF),
    Route("PATCH", "/script/lines/{name}", rewording.reword, MANAGERS),
    Route("POST", "/script/answers", rewording.add_answer, MANAGERS),
    Route("DELETE", "/script/answers/{name}", rewording.remove_answer, MANAGERS),
    Route("GET", "/script/unanswered", viewing.list_unanswered, STAFF),
    Route("GET", "/script/documents", viewing.list_documents, STAFF),
    Route("POST", "/script/documents", changes.add_document, MANAGERS, MOST_MEGABYTES << 20),
    Route("DELETE", "/script/documents/{name}", changes.remove_document, MANAGERS),
    Route("DELETE", "/script/edits/{name}", changes.drop_edit, MANAGERS),
    Route("GET", "/script/changes", history.list_changes, STAFF),
    Route("GET", "/script/changes/{change_id}", history.show_change, STAFF),
    Route("POST", "/script/rollback", changes.roll_back, MANAGERS),
    Route("PUT", "/script/approvals/{language}", rewording.approve, MANAGERS),
    Route("DELETE", "/script/approvals/{language}", rewording.withdraw, MANAGERS),
)
