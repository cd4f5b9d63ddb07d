"""A self-made certificate authority, and the serving certificates that it signs."""

import base64
import hashlib
import ipaddress
import ssl
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, load_pem_private_key
from cryptography.x509.oid import ExtendedKeyUsageOID

_CLOCK_SKEW = timedelta(minutes=5)


@dataclass(frozen=True)
class CertificateAuthority:
    """The key that signs serving certificates, and the certificates that API servers have to trust."""

    key: ec.EllipticCurvePrivateKey
    certificates: tuple[x509.Certificate, ...]  # Its own, then the earlier ones that a replica may still serve under.
    address_key: bytes  # The webhooks' secret addresses come from it. It outlives a renewal, so that they stay.

    @classmethod
    def create(
        cls, lifetime: float, now: float, before: "CertificateAuthority | None" = None
    ) -> "CertificateAuthority":
        key, issued = ec.generate_private_key(ec.SECP256R1()), datetime.fromtimestamp(now, UTC)
        name = _name(f"coloc-ca-{issued:%Y%m%dT%H%M%S.%f}")
        may_sign = x509.KeyUsage(False, False, False, False, False, True, True, False, False)
        certificate = (
            _certificate(name, name, key, issued, issued + timedelta(seconds=lifetime))
            .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
            .add_extension(may_sign, critical=True)
            .sign(key, hashes.SHA256())
        )
        earlier = [each for each in before.certificates[:1] if each.not_valid_after_utc > issued] if before else []
        return cls(key, (certificate, *earlier), before.address_key if before else _derived(key))

    @classmethod
    def from_secret(cls, data: Mapping[str, str]) -> "CertificateAuthority | None":
        try:
            key = load_pem_private_key(base64.b64decode(data["ca.key"]), None)
            certificates = x509.load_pem_x509_certificates(base64.b64decode(data["ca.crt"]))
            address_key = base64.b64decode(data.get("address.key", ""))
        except (KeyError, ValueError, TypeError):
            return None
        if key.public_key() != certificates[0].public_key() or not isinstance(key, ec.EllipticCurvePrivateKey):
            return None
        return cls(key, tuple(certificates), address_key or _derived(key))

    def secret_data(self) -> dict[str, str]:
        keys = {"ca.key": _pem(self.key), "address.key": self.address_key}
        return {"ca.crt": self.bundle} | {name: base64.b64encode(key).decode() for name, key in keys.items()}

    @property
    def bundle(self) -> str:
        return base64.b64encode(b"".join(each.public_bytes(Encoding.PEM) for each in self.certificates)).decode()

    @property
    def expires(self) -> float:
        return self.certificates[0].not_valid_after_utc.timestamp()

    def renewal_time(self, lifetime: float) -> float:
        """When two thirds of its life have passed, or of the configured lifetime if that is shorter."""
        made = (self.certificates[0].not_valid_before_utc + _CLOCK_SKEW).timestamp()
        return made + min(lifetime, self.expires - made) * 2 / 3

    def is_in(self, bundle: str) -> bool:
        return self.certificates[0].public_bytes(Encoding.PEM) in base64.b64decode(bundle)

    def serving(self, hosts: Iterable[str], now: float) -> ssl.SSLContext:
        key, own = ec.generate_private_key(ec.SECP256R1()), self.certificates[0]
        certificate = (
            _certificate(
                _name("coloc-webhook"), own.subject, key, datetime.fromtimestamp(now, UTC), own.not_valid_after_utc
            )
            .add_extension(x509.SubjectAlternativeName(map(_host, sorted(hosts))), critical=False)
            .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
            .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(self.key.public_key()), critical=False)
            .sign(self.key, hashes.SHA256())
        )
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        with tempfile.NamedTemporaryFile() as file:  # The ssl module reads keys only from files.
            file.write(certificate.public_bytes(Encoding.PEM) + _pem(key))
            file.flush()
            context.load_cert_chain(file.name)
        return context


def _certificate(
    subject: x509.Name, issuer: x509.Name, key: ec.EllipticCurvePrivateKey, issued: datetime, until: datetime
) -> x509.CertificateBuilder:
    builder = x509.CertificateBuilder(
        issuer, subject, key.public_key(), x509.random_serial_number(), issued - _CLOCK_SKEW, until
    )
    return builder.add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)


def _name(common: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, common)])


def _host(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(name))
    except ValueError:
        return x509.DNSName(name)


def _derived(key: ec.EllipticCurvePrivateKey) -> bytes:
    return hashlib.sha256(_pem(key)).digest()


def _pem(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
