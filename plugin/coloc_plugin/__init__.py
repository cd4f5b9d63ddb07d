"""The kubectl plugin: `commands` holds the verbs, and `views` how each capability looks."""
