"""What is heard: short sounds made from numbers, and words for a screen reader."""
