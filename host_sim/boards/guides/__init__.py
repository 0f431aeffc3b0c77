"""The ways to get a gadget: what to buy, and what to do. The page and the guides both show this."""
