"""Waiters who play games out in their heads."""
