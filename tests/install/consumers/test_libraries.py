"""After install(), real libraries run on our core, unmodified. Servers listen on loopback only.

Each test imports its own library, so that the quick tests can be collected without them.
"""

import asyncio
import io
import socket
import threading

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from core_calls import on_our_core

pytestmark = pytest.mark.slow

LOOPBACK = "127.0.0.1"
TIMEOUT = 30


@pytest.mark.filterwarnings("ignore:Passing a key that is not a jwt.Key")
@pytest.mark.parametrize("form", ["object", "PEM", "JWK"])
def test_pyjwt_encodes_and_decodes_on_our_core(form):
    import jwt
    from jwt.algorithms import OKPAlgorithm

    def key_pair():
        key = Ed25519PrivateKey.from_private_bytes(bytes(32))
        pair = key, key.public_key()
        return {
            "object": [jwt.Key.load(half, "EdDSA") for half in pair],
            "PEM": [
                key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
                key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo),
            ],
            "JWK": [jwt.PyJWK(OKPAlgorithm.to_jwk(half, as_dict=True)) for half in pair],
        }[form]

    claims = {"sub": "alice"}
    token = jwt.encode(claims, key_pair()[0], "EdDSA")
    forged = jwt.encode(claims, jwt.Key.load(Ed25519PrivateKey.generate(), "EdDSA"))

    with on_our_core(sign=1, verify=2):
        private_key, public_key = key_pair()
        assert jwt.encode(claims, private_key, "EdDSA") == token
        assert jwt.decode(token, public_key, ["EdDSA"]) == claims
        with pytest.raises(jwt.InvalidSignatureError):
            jwt.decode(forged, public_key, ["EdDSA"])


def test_joserfc_signs_and_verifies_on_our_core():
    from joserfc import jwk, jws

    header, allowed = {"alg": "Ed25519"}, ["Ed25519"]
    with on_our_core(generate=1, sign=1, verify=1):
        key = jwk.OKPKey.generate_key("Ed25519")
        token = jws.serialize_compact(header, b"payload", key, allowed)
        public_key = jwk.OKPKey.import_key(key.as_dict(private=False))
        assert jws.deserialize_compact(token, public_key, allowed).payload == b"payload"

    reloaded = jwk.OKPKey.import_key(key.as_pem(private=True))
    assert jws.serialize_compact(header, b"payload", reloaded, allowed) == token


def test_joserfc_does_ecdh_es_on_our_core():
    from joserfc import jwe, jwk

    header = {"alg": "ECDH-ES", "enc": "A128GCM"}
    key = jwk.OKPKey.import_key(jwk.OKPKey.generate_key("X25519").as_pem(private=True))
    sealed_without = jwe.encrypt_compact(header, b"one", key)

    with on_our_core(generate=1, exchange=2):
        assert jwe.decrypt_compact(sealed_without, key).plaintext == b"one"
        sealed_with = jwe.encrypt_compact(header, b"two", key)

    assert jwe.decrypt_compact(sealed_with, key).plaintext == b"two"


def test_an_asyncssh_login_runs_on_our_core():
    import asyncssh

    async def login():
        host_key, user_key = (asyncssh.generate_private_key("ssh-ed25519") for _ in range(2))
        authorized = asyncssh.import_authorized_keys(user_key.export_public_key().decode())
        shared = {"config": None, "kex_algs": ["curve25519-sha256"], "gss_host": None}
        async with (
            asyncssh.listen(
                LOOPBACK,
                0,
                server_host_keys=[host_key],
                authorized_client_keys=authorized,
                **shared,
            ) as server,
            asyncssh.connect(
                LOOPBACK,
                server.get_port(),
                username="alice",
                client_keys=[user_key],
                known_hosts=([host_key.convert_to_public()], [], []),
                agent_path=None,
                x509_trusted_certs=None,
                **shared,
            ) as connection,
        ):
            return connection.get_extra_info("username")

    with on_our_core(generate=4, exchange=2, sign=2, verify=2):
        assert asyncio.run(asyncio.wait_for(login(), TIMEOUT)) == "alice"


def test_paramiko_agrees_signs_and_verifies_on_our_core():
    import paramiko

    pem = Ed25519PrivateKey.generate().private_bytes(
        Encoding.PEM, PrivateFormat.OpenSSH, NoEncryption()
    )
    host_key = paramiko.Ed25519Key.from_private_key(io.StringIO(pem.decode()))

    with (
        socket.create_server((LOOPBACK, 0)) as listener,
        paramiko.Transport(socket.create_connection(listener.getsockname())) as client,
        paramiko.Transport(listener.accept()[0]) as server,
    ):
        server.add_server_key(host_key)
        client.get_security_options().kex = ["curve25519-sha256@libssh.org"]
        with on_our_core(generate=2, exchange=2, sign=1, verify=1):
            server.start_server(ready := threading.Event(), paramiko.ServerInterface())
            client.start_client(timeout=TIMEOUT)
            assert ready.wait(TIMEOUT)

        assert client.session_id == server.session_id
        assert client.get_remote_server_key() == host_key


def test_signedjson_signs_and_verifies_on_our_core():
    from signedjson import key, sign

    signer = key.generate_signing_key("1")
    verifier, expected = key.get_verify_key(signer), sign.sign_json({"a": 1}, "server", signer)

    with on_our_core(sign=1, verify=2):
        assert sign.sign_json({"a": 1}, "server", signer) == expected
        sign.verify_signed_json(expected, "server", verifier)
        with pytest.raises(sign.SignatureVerifyException, match="BadSignatureError"):
            sign.verify_signed_json(expected | {"a": 2}, "server", verifier)


def test_a_noise_xx_handshake_runs_on_our_core():
    from noise.connection import Keypair, NoiseConnection

    a, b = (NoiseConnection.from_name(b"Noise_XX_25519_ChaChaPoly_SHA256") for _ in range(2))
    a.set_as_initiator()
    b.set_as_responder()
    a.set_keypair_from_private_bytes(Keypair.STATIC, b"a" * 32)

    with on_our_core(generate=2, exchange=6):
        b.set_keypair_from_private_bytes(Keypair.STATIC, b"b" * 32)
        a.start_handshake()
        b.start_handshake()
        for sender, receiver in (a, b), (b, a), (a, b):
            receiver.read_message(sender.write_message())

    assert b.decrypt(a.encrypt(b"hello")) == b"hello"
