"""One module or package for each verb. It resolves the options, runs, and prints."""
