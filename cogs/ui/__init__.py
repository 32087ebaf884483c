"""What every screen shares. A view is a plain function from a state and a `Look` to a screen."""
