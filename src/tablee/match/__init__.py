"""A set-up, its record and its replay: what the host, the API, the referee and the review share."""
