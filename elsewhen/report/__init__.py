"""What a run tells its reader: in the terminal, in Markdown and in JSON."""
