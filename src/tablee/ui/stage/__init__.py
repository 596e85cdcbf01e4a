"""Shows a frame: the scene, its animation, and the mouse and keyboard. It knows no game."""
