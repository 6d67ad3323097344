"""Makes worlds from a user's own figures or prose."""
