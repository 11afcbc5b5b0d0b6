"""The fixed part of every engine. It is copied in, so it imports only the standard library."""
