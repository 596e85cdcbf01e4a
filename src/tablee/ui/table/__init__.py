"""What all tables share: the scene, dragging, animation and common pieces."""
