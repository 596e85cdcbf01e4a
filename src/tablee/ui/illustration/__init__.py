"""What the pictures in every game's rules share: their canvas, and the marks that explain them."""
