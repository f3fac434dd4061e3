"""Sockets: the listener, websocket connections, HTTP pages, origins and rate limits."""
