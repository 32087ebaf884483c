"""For maintainers, not installed. Run each as `python -m tools.NAME`."""
