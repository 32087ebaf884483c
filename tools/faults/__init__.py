"""Checks that nothing is lost or doubled by a kill, a power cut or a database restart."""
