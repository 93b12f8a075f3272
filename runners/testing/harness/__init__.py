"""Programs that run beside the tested code and report to the supervisor."""
