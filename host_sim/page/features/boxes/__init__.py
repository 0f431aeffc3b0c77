"""The brain's boxes, and time travel through them."""
