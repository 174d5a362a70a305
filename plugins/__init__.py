"""The built-in plugins. They use the hooks and public names that any other would."""
