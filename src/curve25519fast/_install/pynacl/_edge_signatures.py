"""Signatures on which Ed25519 verifiers differ, from the tests' Signer in edge_signatures.py."""

# The public key, R, S and the message, in hexadecimal. Each satisfies the cofactored equation.
EDGE_SIGNATURES = {
    "an ordinary signature": (
        "0580fe8f98e13d4ff777b751df3396f22128e00dcfaaa06b79399cb3ceef91fd"
        "40c8ed5c1f80ca0fcd7b89d41ff4442bb9a790d396e931c9c4e5827ccc5df6a2"
        "de5d7e274697517c3e6c0e368fa62b95886242443753d64dac75a5e40a098a0a"
        "dc2ba80631c9183996cd872ecc7cbbdd"
    ),
    "S above L": (
        "0580fe8f98e13d4ff777b751df3396f22128e00dcfaaa06b79399cb3ceef91fd"
        "40c8ed5c1f80ca0fcd7b89d41ff4442bb9a790d396e931c9c4e5827ccc5df6a2"
        "cb31748460fa63d4140906d96da00aaa886242443753d64dac75a5e40a098a1a"
        "dc2ba80631c9183996cd872ecc7cbbdd"
    ),
    "a key and an R of mixed order": (
        "0116ed1fbb148e39878e9e9efaade0b77fcedd25e0c6cf5d205c167310e8b7b1"
        "2bfd2d87bb940160110813b77902a87da4ced453de8510d32199b2cd89bbb9a1"
        "6044582880bbf662c30da5fb347b6a2ee25994848f49dcca21517aea919aeb02"
        "875d9acda386a3f6f7671fc09add31e1"
    ),
    "a key that needs the cofactor": (
        "efbf0dbff2821344fe85f80c0f17ff3d356177d822d08bc72f0f5719c2ef64e0"
        "4862275f1ff6119e16b0b4ace390c05281a956a2c65c2143558e6d69e4af7bb0"
        "db5c7b5adc7e281c6fd5675785c1c688a083c3af1b9fae396baa075edf90640e"
        "44a678a8d1bea806f1966bc7ea77e478"
    ),
    "an R that needs the cofactor": (
        "026c0643f3405c99c9448e52bd46fdc1f9565e344c596bf228304c2346187663"
        "69ebb85909477bf1e2e98fcc0a8ff8ff067513ffa4048b9b00fcff447d19ca9a"
        "f55a57af35028f85bbdc3392423354731cbc98305ef740b2509c75c8a6e4b00b"
        "18d7268a29657ea0d65046cf693a821e"
    ),
    "a key of small order": (
        "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a"
        "b4bc0771701836d0c18c95c378932461a8e14114e77bc1e1d80d4f81e8d0cd4d"
        "d55939888d3f6b604f56fff00270bf9374d89f811dbfd89089f89f95545ff301"
        "4b4553f3af0a8e37d94d095a7ca6f44a"
    ),
    "an R of small order": (
        "01ff076885c10fe022c3294b64f30008531046c2474fb80b8e9a8657d5c527a1"
        "c7176a703d4dd84fba3c0b760d10670f2a2053fa2c39ccc64ec7fd7792ac037a"
        "6f107d5f586e10fff82f0a53c22775addb315a4cbb8e0df71ba79b4599853906"
        "0b6066a032a0b119652d4c710ea4c551"
    ),
    "a non-canonical key": (
        "eeffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"
        "b253677a40e93fae213a9baefdbde516b4cef9f7bbd8682d992b9f93369ffa6d"
        "122f3e0ba5d3ad0f5d1c151706bdec8b8e086e9e0706d022a868fc7d2e1fd40e"
        "2775fa5819991970230ca40d77cd09e0"
    ),
    "a non-canonical R": (
        "44641c3e2b85cd35a746df5d04023379dde63cd438fc72dde78725ea6975c841"
        "eeffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"
        "258bbece28877a227f639da346162c56d76a94e9c75d8b03a699af0057faa60e"
        "82ef3513390ed328bc585afeb9e5919a"
    ),
}
