"""What tests and tools share: bot processes on a loopback Discord, and a walk of every screen."""
