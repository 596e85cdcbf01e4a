"""The painter: a process that runs an ordinary client and table for each browser, and sends it the frames."""
