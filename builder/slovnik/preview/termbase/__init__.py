"""The import of a foreign termbase: a table or a TBX file is read as concepts, which are merged into entries.yml."""
