"""Random programs, whose output on a core must be their output on the host, or Python's."""
