"""Who is told of what, and the messages still to deliver."""
