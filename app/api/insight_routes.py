"""The routes of calls, results and health."""

from app.api.route import MANAGERS, STAFF, Route
from app.insight import calls, exporting, follow_ups, health, results, words

ROUTES = (
    Route("GET", "/calls", calls.list_calls, STAFF),
    Route("POST", "/calls/find", calls.find_calls, STAFF),
    Route("GET", "/calls/{call_id}", calls.show_call, STAFF),
    Route("GET", "/calls/{call_id}/transcript", words.read_transcript, STAFF),
    Route("GET", "/calls/{call_id}/recording", words.read_recording, STAFF),
    Route("GET", "/results", results.results, STAFF),
    Route("GET", "/results/questions", results.unanswered, STAFF),
    Route("GET", "/results/hot-leads", follow_ups.hot_leads, STAFF),
    Route("GET", "/results/appointments", follow_ups.list_appointments, STAFF),
    Route("GET", "/results/call-backs", follow_ups.list_call_backs, STAFF),
    Route("PATCH", "/results/call-backs/{call_back_id}", follow_ups.mark_call_back, MANAGERS),
    Route("GET", "/results/export", exporting.export_report, STAFF),
    Route("GET", "/health/summary", health.health, STAFF),
    Route("POST", "/health/checks", health.start_checks, STAFF),
    Route("GET", "/metrics", health.metrics, STAFF),
)
