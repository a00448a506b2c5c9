"""Training of the scorers of stated relations and of nesting."""
