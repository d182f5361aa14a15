"""Every page, form and socket, and the navigation."""

from app.console import (
    calls,
    campaigns,
    entrance,
    experiments,
    health,
    people,
    results,
    script,
    team,
    try_it,
    uploads,
)
from app.console.page import Door

PAGES: tuple[Door, ...] = (
    *entrance.PAGES,
    *calls.PAGES,
    *results.PAGES,
    *health.PAGES,
    *team.PAGES,
    *uploads.PAGES,
    *campaigns.PAGES,
    *people.PAGES,
    *try_it.PAGES,
    *script.PAGES,
    *experiments.PAGES,
)

# A section is shown to the roles of its page.
SECTIONS = {
    "/console/try": "Try it",
    "/console/campaigns": "Campaigns",
    "/console/calls": "Calls",
    "/console/results": "Results",
    "/console/people": "People",
    "/console/script": "Script",
    "/console/experiments": "Experiments",
    "/console/health": "Health",
    "/console/audit": "Audit log",
    "/console/team": "Team",
}
