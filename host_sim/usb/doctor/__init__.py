"""Testing a gadget part by part, as a conversation that the terminal and the page both hold."""
