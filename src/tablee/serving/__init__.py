"""An evening behind a server: for `tablee serve`, and in a process of its own for a window."""
