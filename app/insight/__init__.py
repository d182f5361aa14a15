"""What calls leave behind for a manager: traces, lists of calls, results and health."""
