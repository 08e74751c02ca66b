"""Episodes, the journal, the runner and studies."""
