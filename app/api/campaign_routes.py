"""The routes of campaigns, single calls and the block list."""

from app.api.route import CHANGERS, MANAGERS, STAFF, Route
from app.outbound import campaigns, leads, rehearsals, single, uploads
from app.outbound.uploads import MOST_LIST_BYTES
from app.people import blocking

_ONE = "/campaigns/{campaign_id}"

ROUTES = (
    Route("GET", "/campaigns", campaigns.list_campaigns, STAFF),
    Route("POST", "/campaigns", campaigns.create, MANAGERS),
    Route("GET", _ONE, campaigns.show, STAFF),
    Route("PATCH", _ONE, campaigns.change, MANAGERS),
    Route("GET", _ONE + "/policy", campaigns.widest_rules, STAFF),
    Route("POST", _ONE + "/steer", campaigns.steer, MANAGERS),
    Route("POST", "/stop", campaigns.stop_everything, MANAGERS),
    Route("POST", _ONE + "/uploads", uploads.upload, MANAGERS, MOST_LIST_BYTES),
    Route("GET", "/uploads/{upload_id}", uploads.show, MANAGERS),
    Route("PUT", "/uploads/{upload_id}/reading", uploads.reread, MANAGERS),
    Route("GET", "/uploads/{upload_id}/rejects", uploads.rejects, MANAGERS),
    Route("POST", "/uploads/{upload_id}/import", uploads.start_import, MANAGERS),
    Route("DELETE", "/uploads/{upload_id}", uploads.discard, MANAGERS),
    Route("GET", _ONE + "/leads", leads.list_leads, STAFF),
    Route("GET", _ONE + "/dials", leads.latest_dials, STAFF),
    Route("GET", _ONE + "/export", leads.export_report, STAFF),
    Route("POST", _ONE + "/rehearsal", rehearsals.rehearse, MANAGERS),
    Route("GET", _ONE + "/rehearsal", rehearsals.show, STAFF),
    Route("DELETE", _ONE + "/rehearsal", rehearsals.cancel, MANAGERS),
    Route("GET", _ONE + "/rehearsal/export", rehearsals.export_results, STAFF),
    Route("POST", _ONE + "/test-call", single.ring_test, MANAGERS),
    Route("POST", "/calls", single.place_call, MANAGERS),
    Route("POST", "/people/{user_id}/block", blocking.block, CHANGERS),
    Route("GET", "/blocks", blocking.list_blocks, STAFF),
    Route("POST", "/blocks", blocking.import_blocks, MANAGERS, MOST_LIST_BYTES),
    Route("GET", "/blocks/export", blocking.export_blocks, STAFF),
)
