"""Episode records, statistics, gates and the report. Reads records only."""
