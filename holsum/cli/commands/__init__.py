"""One module for each built-in subcommand, named after it and holding it as `command`."""
