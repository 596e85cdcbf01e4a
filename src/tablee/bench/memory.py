"""How much memory a process holds. Only Linux says."""

from pathlib import Path


def memory_mb(field: str, process: int | None = None) -> float | None:
    status = Path(f"/proc/{process or 'self'}/status")
    if not status.exists():
        return None
    line = next(line for line in status.read_text().splitlines() if line.startswith(field))
    return round(int(line.split()[1]) / 1024, 1)
