"""What to do about each way in which a server turns a connection down."""

import re

# libpq gives these no code, only words. The first that matches is the cure.
_CURES = {
    "certificate verify failed|root certificate": (
        "Its certificate is not from an authority that this machine trusts. Download your "
        "provider's CA certificate, and add sslrootcert=FILE to CRAZY8_DATABASE_URL."
    ),
    "does not match host name": "In CRAZY8_DATABASE_URL, use the name that its certificate has.",
    "channel binding": (
        "The server, or a pooler before it, cannot do what channel_binding=require asks. Use the "
        "provider's direct address, or ask for sslmode=verify-full in its place."
    ),
    "does not support SSL": "CRAZY8_DATABASE_URL asks for TLS. Turn that on at the server.",
    "authentication failed|no password supplied": (
        "Check the user and the password in CRAZY8_DATABASE_URL, and write any % in them as %25."
    ),
    'database ".*" does not exist': "Create it, or correct its name in CRAZY8_DATABASE_URL.",
    "too many (clients|connections)|connection slots": (
        "Add connection_limit=2 to CRAZY8_DATABASE_URL, or use the provider's pooled address."
    ),
    "Network is unreachable|Cannot assign requested": (
        "If its address is IPv6 only and this machine lacks that, use the provider's pooled one."
    ),
    "": "Check that it is running, and check CRAZY8_DATABASE_URL.",
}


def explain_refusal(complaint: str) -> str:
    cure = next(cure for sign, cure in _CURES.items() if re.search(sign, complaint))
    return f"PostgreSQL cannot be reached ({' '.join(complaint.split())}). {cure}"
