"""The loop: pick the cheapest step, apply it, record it."""
