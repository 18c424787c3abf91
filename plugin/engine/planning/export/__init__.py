"""A population grid on other pixels, with everybody kept, and kept where they are."""
