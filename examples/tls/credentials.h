// Two certificates on P-256: an authority's, and the one that it issued to
// server.example. The server's key is no secret, so use it for nothing else.

#ifndef EXAMPLES_TLS_CREDENTIALS_H
#define EXAMPLES_TLS_CREDENTIALS_H

static const unsigned char authority_certificate[] =
    "-----BEGIN CERTIFICATE-----\n"
    "MIIBizCCATKgAwIBAgIBATAKBggqhkjOPQQDAjAcMRowGAYDVQQDDBFFeGFtcGxl\n"
    "IGF1dGhvcml0eTAgFw0yMDAxMDEwMDAwMDBaGA85OTk5MTIzMTIzNTk1OVowHDEa\n"
    "MBgGA1UEAwwRRXhhbXBsZSBhdXRob3JpdHkwWTATBgcqhkjOPQIBBggqhkjOPQMB\n"
    "BwNCAATvnt6taUz/kkUa1Jb9cnpoLIcOxVtlCVIkoC60hti01zq8PY6825Ek0ENC\n"
    "QX9aoWKuuFLrkgUF+rgmzB6scEoio2MwYTAPBgNVHRMBAf8EBTADAQH/MA4GA1Ud\n"
    "DwEB/wQEAwIBBjAdBgNVHQ4EFgQUsu79y6uqKlzFTWaEpya2jThoXggwHwYDVR0j\n"
    "BBgwFoAUsu79y6uqKlzFTWaEpya2jThoXggwCgYIKoZIzj0EAwIDRwAwRAIgb47K\n"
    "S4LGemg8XP4c01wAZ1wTzTYWF1AuB5D/Z7EwzzUCIAfk7gWPJDLFDqdewX/GNrGQ\n"
    "tHUNx8zqpVM4Qzimvxg3\n"
    "-----END CERTIFICATE-----\n";

static const unsigned char server_certificate[] =
    "-----BEGIN CERTIFICATE-----\n"
    "MIIBkTCCATegAwIBAgIBAjAKBggqhkjOPQQDAjAcMRowGAYDVQQDDBFFeGFtcGxl\n"
    "IGF1dGhvcml0eTAgFw0yMDAxMDEwMDAwMDBaGA85OTk5MTIzMTIzNTk1OVowGTEX\n"
    "MBUGA1UEAwwOc2VydmVyLmV4YW1wbGUwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNC\n"
    "AAQQJlHomVsBcENV4F/vg2cVahSC6WVE7lFf0d+LseYIlpHDERQotuDNO0Cj2bRp\n"
    "rf1fHzjx0GdSdqakOivaRgazo2swaTAMBgNVHRMBAf8EAjAAMBkGA1UdEQQSMBCC\n"
    "DnNlcnZlci5leGFtcGxlMB0GA1UdDgQWBBThnse0k7lmFFnIx3fLGgmOV6JalzAf\n"
    "BgNVHSMEGDAWgBSy7v3Lq6oqXMVNZoSnJraNOGheCDAKBggqhkjOPQQDAgNIADBF\n"
    "AiEAxP6Iba+QWV1JdeqKXSq8E0GDqrsSmQOzLirBTvrSzlQCIFHfLXRm5Cbj3w65\n"
    "dnfrhK6CPMn4luPu3brohXOD589u\n"
    "-----END CERTIFICATE-----\n";

static const unsigned char server_key[] =
    "-----BEGIN EC PRIVATE KEY-----\n"
    "MHcCAQEEIKvqhKXvHoxfPZfVZBZuG4/7o8s4eYgfqpIBc2b9jnq6oAoGCCqGSM49\n"
    "AwEHoUQDQgAEECZR6JlbAXBDVeBf74NnFWoUgullRO5RX9Hfi7HmCJaRwxEUKLbg\n"
    "zTtAo9m0aa39Xx848dBnUnampDor2kYGsw==\n"
    "-----END EC PRIVATE KEY-----\n";

#endif
