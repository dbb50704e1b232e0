"""A C64 that knows nothing of our program: a model of it and its drive, two cores, and the way to reach VICE."""
