"""Card set files: the numbers of somebody's box, as TOML that people edit by hand."""
