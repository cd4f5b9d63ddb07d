"""How each capability looks in a terminal and in JSON, under the capability's name."""
