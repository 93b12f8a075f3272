"""What `build` prints at its end, with a module for each kind of headline."""
