"""Partners who race, eat and help each other in."""
