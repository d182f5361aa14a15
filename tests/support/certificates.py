"""Certificates that are their own authority, for TLS on loopback."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa

HOST = "127.0.0.1"


def tls_variables(folder):
    """The `env` of `run_asterisk` for TLS at `HOST`. It trusts only its own certificate."""
    key, now = rsa.generate_private_key(65537, 2048), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, HOST)])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(HOST))]), critical=False)
        .add_extension(x509.BasicConstraints(ca=True, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem, files = serialization.Encoding.PEM, {"CERT": folder / "sip.crt", "KEY": folder / "sip.key"}
    files["CERT"].write_bytes(certificate.public_bytes(pem))
    files["KEY"].write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    return {f"ASTERISK_TLS_{name}": str(file) for name, file in (files | {"CA": files["CERT"]}).items()}
