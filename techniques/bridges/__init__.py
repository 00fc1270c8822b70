"""Techniques that use bridges: open twins that join two walls whichever of them is shaded."""
