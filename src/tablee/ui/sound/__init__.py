"""Short, soft sounds, made from numbers and played if there is anything to play them on."""
