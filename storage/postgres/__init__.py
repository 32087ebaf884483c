"""The store for hosts without a lasting disk, and for several processes."""
