"""Et Toque!, by Emmanuelle Piard and Barbara Turquier."""
